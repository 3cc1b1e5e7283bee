"""Railroads on the board, and the action that lays one."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import bits
from fourcures.engine.chance import mix
from fourcures.engine.journal import Happening
from fourcures.engine.kinds import Action
from fourcures.engine.layout import CITIES
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, seat_of
from fourcures.rules.boards import IBERIA_MEMORY

RAIL_COUNT: Final[i64] = 20
_HALF: Final[i64] = 41  # the links take two fields
_LOW: Final = IBERIA_MEMORY.raw("rails_low", 41)
_HIGH: Final = IBERIA_MEMORY.raw("rails_high", 41)
_LAID: Final = Happening("rail from:city to:city", "")


def rails_left(s: State) -> i64:
    return RAIL_COUNT - bits.count(_LOW.get(s)) - bits.count(_HIGH.get(s))


def fingerprint(s: State) -> i64:
    """A hash of where the railroads lie."""
    return mix(_LOW.get(s)) ^ _HIGH.get(s)


def railed(s: State, city: i64) -> i64:
    """The cities that one railroad joins to this one."""
    low = _LOW.get(s)
    high = _HIGH.get(s)
    found: i64 = 0
    linked = s.rules.board.solid[city] if low | high else i64(0)
    while linked:
        other = bits.lowest(linked)
        linked &= linked - 1
        link = s.rules.board.link_number(city, other)
        found |= ((low >> link if link < _HALF else high >> (link - _HALF)) & 1) << other
    return found


def unrailed(s: State, city: i64) -> i64:
    """The cities to which a railroad could still be laid from this one."""
    return s.rules.board.solid[city] & ~railed(s, city)


def network(s: State, city: i64) -> i64:
    """The city, and all that a train reaches from it."""
    reached: i64 = 1 << city
    waiting = reached
    while waiting:
        new = railed(s, bits.lowest(waiting)) & ~reached
        waiting = (waiting & (waiting - 1)) | new
        reached |= new
    return reached


def all_rails(s: State) -> list[tuple[i64, i64]]:
    return [(a, b) for a in range(CITIES) for b in bits.members(railed(s, a)) if a < b]


def lay(s: State, start: i64, end: i64) -> None:
    link = s.rules.board.link_number(start, end)
    if link < _HALF:
        _LOW.include(s, 1 << link)
    else:
        _HIGH.include(s, 1 << (link - _HALF))
    _LAID.note(s, start, end)


def why_no_rail(s: State, start: i64, end: i64) -> str:
    names = s.rules.board.city_names
    if not bits.has(s.rules.board.solid[start], end):
        return f"no solid link joins {names[start]} and {names[end]}"
    if bits.has(railed(s, start), end):
        return f"a railroad already joins {names[start]} and {names[end]}"
    return "" if rails_left(s) else "no railroad is left"


class Rail(Action):
    def __init__(self, pattern: str, phrase: str) -> None:
        super().__init__(
            pattern, "Lay railroad", phrase, "each solid link from your city has its railroad"
        )

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if rails_left(s):
            out.add_each(self.encode_single(seat), unrailed(s, s.city(seat)))

    def encode_single(self, seat: i64) -> i64:
        return self.head(seat)

    def perform(self, s: State, seat: i64, move: i64) -> None:
        lay(s, s.city(seat), first(move))

    def why_not(self, s: State, move: i64) -> str:
        return why_no_rail(s, s.city(seat_of(move)), first(move))

    def why_none(self, s: State, seat: i64) -> str:
        return self.needs if rails_left(s) else "no railroad is left"


RAIL: Final = Rail("rail city:city", "Lay(s) a railroad to {city}")
