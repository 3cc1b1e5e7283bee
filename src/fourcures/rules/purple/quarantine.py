"""Sealing cities off, and the team that it takes."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine.bits import has
from fourcures.engine.hooks import Rule
from fourcures.engine.journal import Happening
from fourcures.engine.kinds import Action
from fourcures.engine.layout import ACTIONS_LEFT, NONE, ROLE
from fourcures.engine.memory import ACTED, NO_MORE_ACTIONS
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, seat_of
from fourcures.rules.base.roles import MEDIC, SCIENTIST
from fourcures.rules.boards import WORLD_MEMORY
from fourcures.rules.brink.roles import EPIDEMIOLOGIST
from fourcures.rules.ruleset import Option

SEALED: Final = WORLD_MEMORY.raw("quarantined", 48)
_SEALED_OFF: Final = Happening("quarantine city:city", "")
_LIFTED: Final = Happening("lift city:city", "")
_STOPPED: Final = Happening(
    "stopped city:city color:color",
    "A quarantine keeps {cubes} out of {city}.",
    {"by": "quarantine"},
)
_CONTAINED: Final = Happening(
    "stopped city:city color:color",
    "A quarantine prevents an outbreak of {color} in {city}.",
    {"by": "quarantine"},
)


class _Quarantine(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if not ACTED.get(s):
            near = 1 << s.city(seat) | s.rules.board.links[s.city(seat)]
            out.add_each(self.head(seat), near & ~SEALED.get(s))

    def cost(self, s: State, move: i64) -> i64:
        return s.at[ACTIONS_LEFT]

    def perform(self, s: State, seat: i64, move: i64) -> None:
        NO_MORE_ACTIONS.set(s, 1)
        SEALED.include(s, 1 << first(move))
        _SEALED_OFF.note(s, first(move))

    def why_not(self, s: State, move: i64) -> str:
        return self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        return "a quarantine takes the whole turn" if ACTED.get(s) else self.needs


def _can_lift(s: State, seat: i64) -> bool:
    role = s.at[ROLE + seat]
    return role == SCIENTIST.number or role == EPIDEMIOLOGIST.number


class _Lift(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if _can_lift(s, seat):
            out.add_each(self.head(seat), SEALED.get(s))

    def perform(self, s: State, seat: i64, move: i64) -> None:
        SEALED.set(s, SEALED.get(s) & ~(1 << first(move)))
        _LIFTED.note(s, first(move))

    def why_not(self, s: State, move: i64) -> str:
        return self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        if _can_lift(s, seat):
            return self.needs
        return "only the Scientist and the Epidemiologist lift a quarantine"


QUARANTINE: Final = _Quarantine(
    "quarantine city:city",
    "Quarantine",
    "Seal(s) {city} off",
    "you can seal your own city or a linked one, if it is open",
)
LIFT: Final = _Lift(
    "lift city:city",
    "Lift quarantine",
    "Lift(s) the quarantine of {city}",
    "only a sealed city's quarantine can be lifted",
)


class Quarantines(Rule):
    def install(self, rules: Rulebook) -> None:
        rules.required_role = MEDIC.number
        rules.wanted_roles = [SCIENTIST, EPIDEMIOLOGIST]
        rules.unwanted_warning = (
            "Nobody on this team can lift a quarantine: that takes the Scientist or the "
            "Epidemiologist."
        )
        rules.actions += [QUARANTINE, LIFT]
        rules.position_keys.append("quarantined")

    def destinations(self, s: State, pawn: i64, cities: i64) -> i64:
        if s.at[ROLE + pawn] == MEDIC.number:
            return cities
        return i64(0) if has(SEALED.get(s), s.city(pawn)) else cities & ~SEALED.get(s)

    def why_barred(self) -> str:
        return "only the Medic enters or leaves a sealed city"

    def stops_cube(self, s: State, city: i64, color: i64, source: i64) -> bool:
        if source == NONE or not SEALED.get(s) & (1 << city | 1 << source):
            return False
        _STOPPED.note(s, city, color)
        return True

    def absorbs_fourth_cube(self, s: State, city: i64, color: i64) -> bool:
        if not has(SEALED.get(s), city) and s.rules.board.links[city] & ~SEALED.get(s):
            return False
        _CONTAINED.note(s, city, color)
        return True


class _NoQuarantines(Option):
    def install(self, rules: Rulebook) -> None:
        # Teams are dealt as before, so that a seed gives the same game with and without.
        rules.actions.remove(QUARANTINE)
        rules.actions.remove(LIFT)
        rules.unwanted_warning = ""


NO_QUARANTINES: Final = _NoQuarantines("no-quarantines", "No quarantines", "No city can be sealed.")
