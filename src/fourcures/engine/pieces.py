"""A thing that rules put on the table. Positions, views, observations and the map follow it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine import bits
from fourcures.engine.cards import Card
from fourcures.engine.chance import mix
from fourcures.engine.hooks import Rule
from fourcures.engine.layout import MEMORY, NONE
from fourcures.engine.memory import Field, raw
from fourcures.engine.part import Part
from fourcures.engine.state import State
from fourcures.language import Message, Text

if TYPE_CHECKING:
    from fourcures.engine.rulebook import Rulebook

_PLACES_IN_A_MASK: Final[i64] = 63
# The keys of a position that are no piece's.
COMMON_KEYS: Final = (
    *("format", "rules", "packs", "options", "settings", "epidemics", "seed", "events", "players"),
    *("turn", "phase", "actions_left", "cubes", "cured", "eradicated", "outbreaks"),
    *("epidemics_drawn", "player_deck", "infection_deck", "player_discard", "infection_discard"),
    *("removed", "result", "resume", "pending", "memory", "known", "chance"),
)


class Piece(Rule):
    """Its `key` names it in a position, and `look` tells the page how to draw it.

    It `lies` on a city, link, region, color, card or seat, or just on the table. A place is the
    number of one of these. Its `shape` says how a position writes it:

    - `set`, a list of places; `one`, a place or null; `by-color`, a city for each colour. The
      `fields` are then masks of places.
    - `counts`, a number for each place; `number`, for the table. There is a field for each place.
    """

    def __init__(self, key: str, lies: str, shape: str, look: str, fields: list[Field]) -> None:
        super().__init__()
        self.key: Final = key
        self.lies: Final = lies
        self.shape: Final = shape
        self.look: Final = look
        self.fields: Final = vec[Field](fields)
        self.counted: Final = shape == "counts" or shape == "number"
        self.stacked = False  # a counted one has a mask for each height instead
        self.name: Text = Message(f"piece-{key.replace('_', '-')}")
        self.in_box: i64 = NONE  # its supply, if that has a limit

    def companions(self) -> list[Part]:
        return [*[field for field in self.fields if field.cell >= MEMORY], *self.uses]

    def install(self, rules: Rulebook) -> None:
        rules.pieces.append(self)

    def choices(self, cards: list[Card]) -> list[Card]:
        """Those of an edition's cards that it can lie on. With none, it is a held card."""
        return []

    def can_appear(self, rules: Rulebook) -> bool:
        return True

    def is_limited(self, rules: Rulebook) -> bool:
        return rules.supplies[self.number] != NONE

    def at_start(self, rules: Rulebook) -> list[i64]:
        """Its places in a new game, and in a position that does not name it."""
        return []

    def count(self, s: State, place: i64) -> i64:
        if self.counted:
            return self.fields[place].get(s)
        return (self.fields[place // _PLACES_IN_A_MASK].get(s) >> (place % _PLACES_IN_A_MASK)) & 1

    def placed(self, s: State) -> list[tuple[i64, i64]]:
        """Each place that has any, with its count."""
        found: list[tuple[i64, i64]] = []
        for index in range(len(self.fields)):
            value = self.fields[index].get(s)
            if not self.counted:
                found += [(index * _PLACES_IN_A_MASK + bit, 1) for bit in bits.members(value)]
            elif value:
                found.append((index, value))
        return found

    def total(self, s: State) -> i64:
        total: i64 = 0
        for field in self.fields:
            total += field.get(s) if self.counted else bits.count(field.get(s))
        return total

    def left(self, s: State) -> i64:
        """How many are in the supply, for a piece that has one."""
        count = s.rules.supplies[self.number]
        for rule in s.rules.hooks.supply:
            count = rule.supply(s, self.number, count)
        return max(count - self.total(s), i64(0))

    def put(self, s: State, place: i64, count: i64) -> None:
        if self.counted:
            self.fields[place].add(s, count)
        else:
            self.fields[place // _PLACES_IN_A_MASK].include(s, 1 << (place % _PLACES_IN_A_MASK))

    def why_not(self, s: State, place: i64, count: i64) -> Message | None:
        """Why a position cannot have so many more there."""
        if self.is_limited(s.rules) and count > self.left(s):
            return Message("why-too-many-pieces", most=self.total(s) + self.left(s))
        return None

    def holder(self, s: State) -> i64:
        """The seat whose role it belongs to, or NONE."""
        for seat in range(s.rules.players):
            if self in s.role(seat).pieces:
                return seat
        return NONE


class LinkPiece(Piece):
    """It joins cities into lines. A board may have as many links as its two masks have room for."""

    def __init__(self, key: str, look: str) -> None:
        super().__init__(key, "link", "set", look, [raw(key, 63), raw(key, 63)])
        self._touched: Final = raw(key, 63)
        self.uses.append(self._touched)

    def install(self, rules: Rulebook) -> None:
        if len(rules.board.link_ends) > 2 * _PLACES_IN_A_MASK:
            raise OverflowError(f"{self.key} can lie on {2 * _PLACES_IN_A_MASK} links")
        super().install(rules)

    def put(self, s: State, place: i64, count: i64) -> None:
        super().put(s, place, count)
        self._touched.include(s, s.rules.board.link_cities[place])

    def fingerprint(self, s: State) -> i64:
        return mix(self.fields[0].get(s)) ^ self.fields[1].get(s)

    def joined(self, s: State, city: i64) -> i64:
        """The cities that one piece joins to this one."""
        touched = self._touched.get(s)
        if not bits.has(touched, city):
            return 0
        low = self.fields[0].get(s)
        high = self.fields[1].get(s)
        found: i64 = 0
        linked = s.rules.board.links[city] & touched
        while linked:
            other = bits.lowest(linked)
            linked &= linked - 1
            link = s.rules.board.link_number(city, other)
            laid = low >> link if link < _PLACES_IN_A_MASK else high >> (link - _PLACES_IN_A_MASK)
            found |= (laid & 1) << other
        return found

    def lines(self, s: State, cities: i64) -> i64:
        """The cities, and all that an unbroken line reaches from one of them."""
        ends = s.rules.board.link_cities
        new = cities & self._touched.get(s)
        while new:
            before = cities
            for half in range(i64(2)):
                laid = self.fields[half].get(s)
                while laid:
                    both = ends[_PLACES_IN_A_MASK * half + bits.lowest(laid)]
                    cities |= both * i64(both & cities != 0)
                    laid &= laid - 1
            new = cities & ~before
        return cities
