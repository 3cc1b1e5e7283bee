"""Closed hands: stories of which hidden card came when, each as often as the clues make it likely.

This is Metropolis sampling: two cards change places, and change back unless the clues bear it out.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.bots.native.trail import BLANK, Trail
from fourcures.engine import bits, chance
from fourcures.engine.layout import SEATS

_DECK: Final[i64] = SEATS  # as the owner of a place
_FINE: Final[i64] = 1 << 19


@final
class Stories:
    """A hand has a place for each hidden card that it ever took, in order. The deck's follow."""

    def __init__(self, trails: list[Trail], unseen: i64, blanks: i64, seed: i64) -> None:
        self._trails: Final = trails
        self._stream: Final = chance.Stream(seed, chance.BOT)
        for trail in trails:
            trail.forget(~unseen)  # what has turned up elsewhere was misread
            unseen &= ~trail.seen
        pool = self._stream.shuffled(
            [1 << card for card in bits.members(unseen)] + [BLANK] * blanks
        )
        cards: list[i64] = []
        limits: list[i64] = []
        owners: list[i64] = []
        self._starts: Final = vec[i64]([0] * (SEATS + 1))
        for nth in range(i64(len(trails))):
            trail = trails[nth]
            self._starts[nth] = len(cards)
            held = trail.hidden - len(trail.left)
            limits += [len(cards) + among for among in trail.among] + [0] * held
            cards += trail.left + [pool.pop() for _ in range(held)]
            owners += [nth] * trail.hidden
        self._in_hands: Final[i64] = len(cards)
        self._cards: Final = vec[i64](cards + pool)
        # A card that has left a hand can only have had one of its places before this one.
        self._limits: Final = vec[i64](limits + [0] * len(pool))
        self._owners: Final = vec[i64](owners + [_DECK] * len(pool))
        self._taken: Final = vec[i64]([0] * (len(cards) + 1))
        self._odds: Final = vec[float]([1.0] * (SEATS + 1))
        for nth in range(i64(len(trails))):
            self._odds[nth] = self._odds_of(nth)

    def hand(self, nth: i64) -> i64:
        """The City cards that the nth trail ends with."""
        cards, start = self._trails[nth].seen, self._starts[nth]
        for place in range(start, start + self._trails[nth].hidden):
            if not self._limits[place]:
                cards |= self._cards[place]
        return cards

    def at_clues(self, nth: i64) -> list[i64]:
        """The City cards in the nth hand at each of its clues."""
        self._odds_of(nth)
        return [c.seen | self._taken[c.hidden] & ~c.gone for c in self._trails[nth].clues]

    def vary(self, tries: i64) -> None:
        for _try in range(tries if self._in_hands else i64(0)):
            place = self._stream.below(self._in_hands)
            owner = self._owners[place]
            if self._limits[place] or self._stream.below(4) == 0:
                other = self._starts[owner] + self._stream.below(self._trails[owner].hidden)
                if self._limits[place] or not self._limits[other]:
                    self._try_exchange(place, other)
            else:
                other = self._stream.below(len(self._cards))
                if not self._limits[other]:
                    self._try_exchange(place, other)

    def move_about(self, card: i64, tries: i64) -> None:
        """For a card that matters most, which `vary` would seldom pick."""
        for _try in range(tries):
            other = self._stream.below(len(self._cards) or 1)
            for place in range(len(self._cards)):
                if self._cards[place] == card and not self._limits[place]:
                    if not self._limits[other]:
                        self._try_exchange(place, other)
                    break

    def _try_exchange(self, one: i64, other: i64) -> None:
        if one == other or 0 < self._limits[one] <= other or 0 < self._limits[other] <= one:
            return
        first, second = self._owners[one], self._owners[other]
        self._exchange(one, other)
        firsts = seconds = self._odds_of(first)
        gain = firsts / self._odds[first]
        if second != first:
            seconds = self._odds_of(second)
            gain *= seconds / self._odds[second]
        if gain * float(_FINE) > float(self._stream.below(_FINE)):
            self._odds[first], self._odds[second] = firsts, seconds
        else:
            self._exchange(one, other)

    def _exchange(self, one: i64, other: i64) -> None:
        cards, limits = self._cards, self._limits
        cards[one], cards[other] = cards[other], cards[one]
        limits[one], limits[other] = limits[other], limits[one]

    def _odds_of(self, nth: i64) -> float:
        if nth == _DECK:
            return 1.0
        trail, taken, start = self._trails[nth], self._taken, self._starts[nth]
        for count in range(trail.hidden):
            taken[count + 1] = taken[count] | self._cards[start + count]
        odds = 1.0
        for clue in trail.clues:
            odds *= clue.odds(clue.seen | taken[clue.hidden] & ~clue.gone)
        return odds
