"""The base game's seven roles."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import cubes, hands, pawns
from fourcures.engine.bits import has, lowest, members
from fourcures.engine.flow import list_cards
from fourcures.engine.kinds import Action
from fourcures.engine.layout import (
    ALL_CITIES,
    CITIES,
    CURED,
    DISCARDED_EVENTS,
    EVENTS,
    HAND,
    HELD,
    STATIONS,
    STORED,
)
from fourcures.engine.parts import Role
from fourcures.engine.state import State
from fourcures.engine.words import SECOND, MoveList, first, pack, seat_of, second
from fourcures.rules.base.stations import Build
from fourcures.rules.base.treating import Treat
from fourcures.rules.boards import WORLD_MEMORY


class _TreatAll(Treat):
    def most_cubes(self, s: State, color: i64) -> i64:
        return 3


class _Medic(Role):
    def entered(self, s: State, seat: i64) -> None:
        self.stands_by(s, seat)

    def stands_by(self, s: State, seat: i64) -> None:
        colors = s.at[CURED]
        while colors:
            cubes.remove(s, s.city(seat), lowest(colors), 3)
            colors &= colors - 1

    def shields(self, s: State, seat: i64, color: i64) -> i64:
        return 1 << s.city(seat) if has(s.at[CURED], color) else i64(0)


MEDIC: Final = _Medic(
    "medic",
    "Medic",
    "Treating removes every cube of the colour. A cured disease leaves the Medic's city for free, "
    "and stays out of it.",
)
MEDIC.actions = [_TreatAll()]

SCIENTIST: Final = Role("scientist", "Scientist", "A cure takes one card fewer.")
SCIENTIST.cure_discount = 1


class _Researcher(Role):
    def shareable(self, s: State, seat: i64) -> i64:
        return ALL_CITIES


RESEARCHER: Final = _Researcher(
    "researcher",
    "Researcher",
    "Any City card may go from the Researcher's hand to a player in the same city.",
)

_FLOWN: Final = WORLD_MEMORY.for_turn("flown", "flag")


class _Fly(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if _FLOWN.get(s) or not has(s.at[STATIONS], s.city(seat)):
            return
        cities = pawns.destinations(s, seat)
        cards = s.at[HAND + seat]
        while cards:
            out.add_each(pack(self.head(seat), 0, lowest(cards)), cities)
            cards &= cards - 1

    def perform(self, s: State, seat: i64, move: i64) -> None:
        _FLOWN.set(s, 1)
        hands.discard(s, seat, second(move))
        pawns.move_pawn(s, seat, first(move))

    def why_not(self, s: State, move: i64) -> str:
        return pawns.why_barred(s, seat_of(move), first(move)) or self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        return "this flight can be made once a turn" if _FLOWN.get(s) else self.needs


_FLY: Final = _Fly(
    "fly city:city with card:card",
    "Operations flight",
    "Fl(y|ies) to {city} with {card}",
    "this flight starts at a research station, and takes a City card from your hand",
)
_FLY.group = "travel"
OPERATIONS_EXPERT: Final = Role(
    "operations-expert",
    "Operations Expert",
    "Builds without a card. Once a turn, flies from a research station to any city for any City "
    "card.",
)
OPERATIONS_EXPERT.actions = [Build(costs_card=False), _FLY]


class _Summon(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        occupied: i64 = 0
        for pawn in range(s.rules.players):
            occupied |= 1 << s.city(pawn)
        for pawn in range(s.rules.players):
            out.add_each(
                pack(self.head(seat), pawn), occupied & pawns.destinations(s, pawn), SECOND
            )

    def perform(self, s: State, seat: i64, move: i64) -> None:
        pawns.move_pawn(s, first(move), second(move))

    def why_not(self, s: State, move: i64) -> str:
        return pawns.why_barred(s, first(move), second(move)) or self.needs


_SUMMON: Final = _Summon(
    "summon pawn:seat city:city",
    "Summon",
    "Summon(s) {pawn} to {city}",
    "a pawn is summoned to another city that holds a pawn",
)
_SUMMON.group = "travel"
DISPATCHER: Final = Role(
    "dispatcher",
    "Dispatcher",
    "Drives and flies other pawns, paying from the Dispatcher's own hand, or summons any pawn to a "
    "city that holds another.",
)
DISPATCHER.moves_every_pawn = True
DISPATCHER.actions = [_SUMMON]


class _QuarantineSpecialist(Role):
    def shields(self, s: State, seat: i64, color: i64) -> i64:
        return 1 << s.city(seat) | s.rules.board.links[s.city(seat)]


QUARANTINE_SPECIALIST: Final = _QuarantineSpecialist(
    "quarantine-specialist",
    "Quarantine Specialist",
    "No cube is placed and no outbreak happens in her city, or in any city linked to it.",
)


class _RetrieveEvent(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if not s.at[STORED]:
            list_cards(self.head(seat), 0, s.at[DISCARDED_EVENTS] & s.at[EVENTS], out)

    def perform(self, s: State, seat: i64, move: i64) -> None:
        hands.take_from_discard_pile(s, seat, first(move))
        store(s, seat, first(move))

    def why_not(self, s: State, move: i64) -> str:
        return self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        return "the role card already holds an event" if s.at[STORED] else self.needs


def store(s: State, seat: i64, event: i64) -> None:
    s.at[STORED] = 1 << (event - CITIES)
    s.at[HELD + seat] |= s.at[STORED]


class _ContingencyPlanner(Role):
    def dismissed(self, s: State, seat: i64) -> None:
        for index in members(s.at[STORED]):
            hands.lose(s, seat, CITIES + index)


CONTINGENCY_PLANNER: Final = _ContingencyPlanner(
    "contingency-planner",
    "Contingency Planner",
    "As an action, stores one discarded event on the role card. Played from there, it leaves the "
    "game.",
)
CONTINGENCY_PLANNER.position_key = "stored"
CONTINGENCY_PLANNER.actions = [
    _RetrieveEvent(
        "retrieve card:card",
        "Retrieve",
        "Retrieve(s) {card}",
        "only an event in the Player discard pile can be retrieved",
    )
]

ROLES: Final[list[Role]] = [
    MEDIC,
    SCIENTIST,
    RESEARCHER,
    OPERATIONS_EXPERT,
    DISPATCHER,
    QUARANTINE_SPECIALIST,
    CONTINGENCY_PLANNER,
]
