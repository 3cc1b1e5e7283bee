"""Closed hands: what a move says about the hand behind it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine import bits

# About the colour of a card that left the hand, or was asked for.
SPENT: Final[i64] = 0
GAVE: Final[i64] = 1
DISCARDED: Final[i64] = 2
ASKED: Final[i64] = 3
KEPT: Final[i64] = 4  # each other colour at a discard, by how many more are held of it: -2 to 2
# About the colour of the city where a turn ended.
STAYED: Final[i64] = 5
# About a colour that a teammate stood on, if the turn ended elsewhere.
IGNORED: Final[i64] = 6  # within reach
NEARED: Final[i64] = 7  # out of reach, and now within it
# About each colour when a turn ended, by where it ended.
AT_STATION: Final[i64] = 8
NEAR_STATION: Final[i64] = 9  # within reach
FAR_FROM_STATION: Final[i64] = 10
PASSED_STATION: Final[i64] = 11  # anywhere, if one was within reach at the start
# These count only if the hand holds the card of the city concerned.
REFUSED: Final[i64] = 12
WAITED: Final[i64] = 13  # the turn ended there, with nothing done there
WORKED: Final[i64] = 14  # it ended there after an action
RESTED: Final[i64] = 15  # it ended there, at a station
WITHHELD: Final[i64] = 16  # a teammate stood there, within reach
STANDS: Final[i64] = 17  # the pawn stood there when the watching began, away from a station
KINDS: Final[i64] = 18

# How far a hand is with a colour: cured, no card, one, more, and then lacking two, one or none.
LEVELS: Final[i64] = 7
EVEN: Final = 64
# How much likelier each kind of clue makes a hand at each level, in 64ths, as benchmarks/signs.py
# fits it. The row of STANDS is an estimate: only a bare position has that clue.
ODDS: Final = (
    (64, 64, 642, 219, 79, 11, 9),
    (64, 64, 335, 158, 37, 24, 23),
    (64, 50, 42, 41, 85, 62, 118),
    (64, 34, 32, 97, 165, 191, 21),
    (51, 59, 23, 32, 68, 135, 223),
    (64, 49, 50, 57, 80, 84, 74),
    (64, 75, 69, 59, 55, 67, 61),
    (64, 66, 63, 58, 74, 57, 67),
    (64, 38, 38, 42, 113, 176, 57),
    (64, 15, 23, 40, 103, 277, 172),
    (64, 18, 34, 65, 127, 226, 59),
    (64, 20, 29, 60, 130, 340, 45),
    (64, 64, 10, 7, 120, 166, 76),
    (64, 64, 825, 379, 55, 44, 54),
    (64, 64, 104, 93, 44, 38, 92),
    (64, 64, 314, 207, 75, 56, 64),
    (64, 64, 31, 36, 57, 52, 120),
    (64, 64, 400, 300, 64, 64, 64),
)
_FACTORS: Final = vec[float]([odds / EVEN for row in ODDS for odds in row])
_NO_CLUE: Final[i64] = -1


@final
class Clue:
    def __init__(self, kind: i64, color: i64, cure: i64, beside: i64) -> None:
        self.kind: Final = kind
        self.color: Final = color  # its cards
        self.cure: Final = cure  # the cards that it takes, or 0 once it is found
        self.beside: Final = beside  # the card that it depends on, or for KEPT the discard's colour
        # The hand at the time: these cards, and the first so many hidden ones, less those gone.
        self.seen: i64 = 0
        self.hidden: i64 = 0
        self.gone: i64 = 0

    def cell(self, hand: i64) -> i64:
        """Its place in `ODDS`, row by row, for a hand of City cards. Negative if it has none."""
        if self.kind >= REFUSED and not hand & self.beside:
            return _NO_CLUE
        held = bits.count(hand & self.color)
        if self.kind == KEPT and held and self.cure:
            more = held - bits.count(hand & self.beside)
            return KEPT * LEVELS + 4 + max(min(more, i64(2)), i64(-2))
        if not held:
            return self.kind * LEVELS + 1
        if not self.cure:
            return self.kind * LEVELS
        return self.kind * LEVELS + max(min(held + 1, i64(3)), 6 - max(self.cure - held, i64(0)))

    def odds(self, hand: i64) -> float:
        cell = self.cell(hand)
        return 1.0 if cell == _NO_CLUE else _FACTORS[cell]
