"""On the Brink's six roles."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import cubes, hands, infection_deck, pawns, turn
from fourcures.engine.bits import has
from fourcures.engine.kinds import Action
from fourcures.engine.layout import (
    ACTIONS,
    ALL_CITIES,
    COLOR_IDS,
    DISCARDED,
    DRAW,
    INTENSIFY,
    PHASE,
    SUPPLY,
    TURN,
)
from fourcures.engine.memory import Field
from fourcures.engine.parts import MoveKind, Role
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, pack, seat_of
from fourcures.rules.base.sharing import Take
from fourcures.rules.base.travel import Direct
from fourcures.rules.base.treating import CURE, Cure
from fourcures.rules.boards import WORLD_MEMORY

GENERALIST: Final = Role("generalist", "Generalist", "Has one more action each turn.")
GENERALIST.extra_actions = 1

_RETRIEVED: Final = WORLD_MEMORY.for_turn("retrieved", "flag")


class _RetrieveCity(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if has(s.at[DISCARDED], s.city(seat)) and not _RETRIEVED.get(s):
            out.add(pack(self.head(seat), s.city(seat)))

    def perform(self, s: State, seat: i64, move: i64) -> None:
        _RETRIEVED.set(s, 1)
        hands.recover(s, seat, first(move))

    def why_not(self, s: State, move: i64) -> str:
        return self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        return "a card can be retrieved once a turn" if _RETRIEVED.get(s) else self.needs


ARCHIVIST: Final = Role(
    "archivist",
    "Archivist",
    "Holds one more card. Once a turn, as an action, takes the card of the Archivist's city from "
    "the Player discard pile.",
)
ARCHIVIST.extra_cards = 1
ARCHIVIST.actions = [
    _RetrieveCity(
        "retrieve card:card",
        "Retrieve",
        "Retrieve(s) {card}",
        "only the card of your city can be retrieved, from the Player discard pile",
    )
]


class _ContainmentSpecialist(Role):
    def entered(self, s: State, seat: i64) -> None:
        for color in range(s.rules.colors):
            if has(cubes.with_at_least(s, color, 2), s.city(seat)):
                cubes.remove(s, s.city(seat), color, 1)


CONTAINMENT_SPECIALIST: Final = _ContainmentSpecialist(
    "containment-specialist",
    "Containment Specialist",
    "On entering a city, removes one cube of each colour that has two or more there.",
)

_COLLECTED: Final = WORLD_MEMORY.for_turn("collected", "flag")
_COLLECT_DECLINED: Final = WORLD_MEMORY.for_turn("collect_declined", "seats")


class _Collect(Take):
    def timely(self, s: State, seat: i64) -> bool:
        return seat == s.at[TURN] and (s.at[PHASE] == ACTIONS or s.at[PHASE] == DRAW)

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if not _COLLECTED.get(s):
            super().list_moves(s, seat, out)

    def takeable(self, s: State, holder: i64) -> i64:
        return ALL_CITIES

    def declined(self) -> Field:
        return _COLLECT_DECLINED

    def pay(self, s: State) -> None:
        _COLLECTED.set(s, 1)

    def why_not(self, s: State, move: i64) -> str:
        return self.why_none(s, seat_of(move)) if _COLLECTED.get(s) else super().why_not(s, move)

    def why_none(self, s: State, seat: i64) -> str:
        if _COLLECTED.get(s):
            return "a card can be collected once a turn"
        return self.needs if pawns.companions(s, seat) else "no other pawn is in your city"


_COLLECT: Final = _Collect("collect", "Collect", "there is no City card to collect")
_COLLECT.moments = "only on the Epidemiologist's own turn, before the cards are drawn"

EPIDEMIOLOGIST: Final = Role(
    "epidemiologist",
    "Epidemiologist",
    "Once on her turn, for no action, takes any City card from a player in her city.",
)
EPIDEMIOLOGIST.free_moves = [_COLLECT]

SAMPLES: Final = [WORLD_MEMORY.raw(f"{color}_samples", 7) for color in COLOR_IDS]
_SAMPLED: Final = WORLD_MEMORY.for_turn("sampled", "flag")


def _return_samples(s: State, color: i64, count: i64) -> None:
    SAMPLES[color].add(s, -count)
    s.at[SUPPLY + color] += count


class _Sample(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if not _SAMPLED.get(s):
            out.add_each(self.head(seat), cubes.colors_in(s, s.city(seat)))

    def perform(self, s: State, seat: i64, move: i64) -> None:
        _SAMPLED.set(s, 1)
        cubes.remove(s, s.city(seat), first(move), 1)
        _return_samples(s, first(move), -1)

    def why_not(self, s: State, move: i64) -> str:
        return self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        return "a sample can be taken once a turn" if _SAMPLED.get(s) else self.needs


class _CureWithSamples(Cure):
    def substitute(self, s: State, color: i64) -> i64:
        return i64(2) if SAMPLES[color].get(s) >= 3 else i64(0)

    def spend_substitute(self, s: State, color: i64) -> None:
        _return_samples(s, color, 3)


class _Release(MoveKind):
    def timely(self, s: State, seat: i64) -> bool:
        return s.at[PHASE] != INTENSIFY

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        for color in range(s.rules.colors):
            if SAMPLES[color].get(s):
                out.add(pack(self.head(seat), color))

    def apply(self, s: State, move: i64) -> None:
        _return_samples(s, first(move), 1)


class _FieldOperative(Role):
    def dismissed(self, s: State, seat: i64) -> None:
        for color in range(s.rules.colors):
            _return_samples(s, color, SAMPLES[color].get(s))


_RELEASE: Final = _Release(
    "release color:color", "Release", "Release(s) a {color} sample", "you have no such sample"
)
_RELEASE.group = "action"
FIELD_OPERATIVE: Final = _FieldOperative(
    "field-operative",
    "Field Operative",
    "Once a turn, as an action, keeps a cube from his city as a sample. Three samples of a colour "
    "stand in for two cards of its cure.",
)
FIELD_OPERATIVE.position_key = "samples"
FIELD_OPERATIVE.actions = [
    _Sample(
        "sample color:color", "Sample", "Sample(s) {color}", "a sample is a cube from your city"
    ),
    _CureWithSamples(
        "cure color:color cards:cards [samples:flag]",
        CURE.title,
        CURE.phrase + "[ with {samples}]",
        "a research station",
    ),
]
FIELD_OPERATIVE.free_moves = [_RELEASE]


class _DirectKeepingCard(Direct):
    def pay(self, s: State, seat: i64, here: i64, there: i64) -> None:
        pass


class _Troubleshooter(Role):
    def starts_turn(self, s: State, seat: i64) -> None:
        infection_deck.show_top(s, turn.infection_rate(s))


TROUBLESHOOTER: Final = _Troubleshooter(
    "troubleshooter",
    "Troubleshooter",
    "Starts her turn by seeing as many Infection cards as the rate. Keeps the card of a direct "
    "flight.",
)
TROUBLESHOOTER.actions = [_DirectKeepingCard()]

ROLES: Final[list[Role]] = [
    GENERALIST,
    ARCHIVIST,
    CONTAINMENT_SPECIALIST,
    EPIDEMIOLOGIST,
    FIELD_OPERATIVE,
    TROUBLESHOOTER,
]
