"""The chance of drawing enough cards of a colour, in 1024ths."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

MOST_MISSING: Final[i64] = 5
_DECKS: Final[i64] = 80
_WANTED: Final[i64] = 13
_TURNS: Final[i64] = 16


@final
class DrawTable:
    """Hypergeometric chances, each worked out when it is first asked for."""

    def __init__(self) -> None:
        self.chances: Final = vec[i16]([0] * (_DECKS * _WANTED * _TURNS * (MOST_MISSING + 1)))

    def place(self, deck: i64, wanted: i64, turns: i64) -> i64:
        """Where the chances of at least 0, 1, 2, ... wanted cards in so many turns begin."""
        deck = min(deck, _DECKS - 1)
        turns = min(turns, _TURNS - 1)
        place = ((deck * _WANTED + wanted) * _TURNS + turns) * (MOST_MISSING + 1)
        if self.chances[place] == 0:
            self._work_out(place, deck, wanted, 2 * turns)
        return place

    def _work_out(self, place: i64, deck: i64, wanted: i64, draws: i64) -> None:
        exactly = vec[i64]([1 << 30, 0, 0, 0, 0])
        for drawn in range(min(draws, deck)):
            for found in range(MOST_MISSING - 1, -1, -1):
                left = min(max(wanted - found, 0), deck - drawn)
                hit = exactly[found] * left // (deck - drawn)
                exactly[found] -= hit
                if found + 1 < MOST_MISSING:
                    exactly[found + 1] += hit
        at_least: i64 = 1 << 30
        for missing in range(MOST_MISSING + 1):
            self.chances[place + missing] = i16(at_least >> 20)
            if missing < MOST_MISSING:
                at_least -= exactly[missing]
