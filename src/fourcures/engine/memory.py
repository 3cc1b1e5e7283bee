"""Named bit fields, so that a card can keep its own state without touching the layout."""

from typing import Final, final

from mypy_extensions import i64

from fourcures.engine.layout import GAME_MEMORY, PUBLIC_END, TURN_MEMORY
from fourcures.engine.state import State

# How wide each kind of field is. A position writes a field by its name and kind; `seat` and
# `color` hold one more than their number, and `card` any card but a City card, so that 0 is none.
_WIDTHS: Final = {
    "flag": 1,
    "seat": 3,
    "color": 3,
    "seats": 5,
    "number": 7,
    "card": 7,
    "cities": 48,
    "cards": 63,
}


@final
class Field:
    def __init__(self, name: str, kind: str, cell: i64, shift: i64, width: i64) -> None:
        self.name: Final = name
        self.kind: Final = kind
        self.cell: Final = cell
        self.shift: Final = shift
        self.limit: Final[i64] = (1 << int(width)) - 1

    def get(self, s: State) -> i64:
        return (s.at[self.cell] >> self.shift) & self.limit

    def set(self, s: State, value: i64) -> None:
        kept = s.at[self.cell] & ~(self.limit << self.shift)
        s.at[self.cell] = kept | (value & self.limit) << self.shift

    def add(self, s: State, amount: i64) -> None:
        self.set(s, self.get(s) + amount)

    def include(self, s: State, mask: i64) -> None:
        s.at[self.cell] |= mask << self.shift


@final
class Memory:
    """Hands out fields from some cells. Rulesets that never meet use two on the same cells."""

    def __init__(self, turn_cells: range, game_cells: range) -> None:
        self.fields: Final[list[Field]] = []
        self._turn_used: Final = dict.fromkeys(turn_cells, 0)
        self._game_used: Final = dict.fromkeys(game_cells, 0)

    def for_turn(self, name: str, kind: str) -> Field:
        """A field that is 0 again when a turn starts."""
        return self._take(self._turn_used, name, kind, _WIDTHS[kind])

    def for_game(self, name: str, kind: str) -> Field:
        return self._take(self._game_used, name, kind, _WIDTHS[kind])

    def raw(self, name: str, width: int) -> Field:
        """A lasting field that positions write in a key of its own, not under `memory`."""
        return self._take(self._game_used, name, "raw", width)

    def _take(self, used: dict[int, int], name: str, kind: str, width: int) -> Field:
        # The emptiest cell, so that small fields do not use up the room for a wide one.
        cell = min(used, key=lambda candidate: used[candidate])
        if used[cell] + width > 63:
            raise MemoryError(f"the state has no room for the field {name}")
        self.fields.append(Field(name, kind, cell, used[cell], width))
        used[cell] += width
        return self.fields[-1]


def ruleset_memory() -> Memory:
    return Memory(range(TURN_MEMORY + 1, GAME_MEMORY), range(GAME_MEMORY + 2, PUBLIC_END))


CORE: Final = Memory(range(TURN_MEMORY, TURN_MEMORY + 1), range(GAME_MEMORY, GAME_MEMORY + 2))
ACTED: Final = CORE.for_turn("acted", "flag")
NO_MORE_ACTIONS: Final = CORE.for_turn("no_more_actions", "flag")
DECLINED: Final = CORE.for_turn("declined", "seats")
FLIPPED: Final = CORE.for_turn("flipped", "number")
SECOND_EPIDEMIC: Final = CORE.for_turn("second_epidemic", "card")
EPIDEMICS_SEEN: Final = CORE.for_game("epidemics_seen", "cards")
EVENTS_SECRET: Final = CORE.raw("events_secret", 1)
KNOWN_TOP: Final = CORE.raw("known_top", 7)
REFILLS: Final = CORE.raw("refills", 12)
ROLLS: Final = CORE.raw("rolls", 12)
FIXED_ROLLS_LEFT: Final = CORE.raw("fixed_rolls_left", 10)
