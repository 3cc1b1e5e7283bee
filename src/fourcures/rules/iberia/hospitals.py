"""Hospitals, research, and treating diseases that are never eradicated.

A hospital stands in a city of its own colour, so the state keeps hospitals where others keep
research stations.
"""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import hands
from fourcures.engine.bits import has
from fourcures.engine.hooks import Rule
from fourcures.engine.journal import Happening
from fourcures.engine.kinds import Action
from fourcures.engine.layout import HAND, STATIONS
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, seat_of
from fourcures.rules.base.treating import Cure, Treat

_BUILT: Final = Happening("hospital city:city color:color", "")


class Hospitals(Rule):
    def install(self, rules: Rulebook) -> None:
        rules.eradication = False
        rules.position_keys += ["hospitals", "rails"]


def hospital_of(s: State, color: i64) -> i64:
    """Its city as a mask, empty while it is not built."""
    return s.at[STATIONS] & s.rules.board.color_cities[color]


def put_hospital(s: State, city: i64) -> None:
    color = s.rules.board.color[city]
    s.at[STATIONS] = (s.at[STATIONS] & ~hospital_of(s, color)) | 1 << city
    _BUILT.note(s, city, color)
    for rule in s.rules.hooks.built:
        rule.built(s, city)


class _Hospital(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if has(s.at[HAND + seat] & ~s.at[STATIONS], s.city(seat)):
            out.add(self.head(seat))

    def perform(self, s: State, seat: i64, move: i64) -> None:
        hands.discard(s, seat, s.city(seat))
        put_hospital(s, s.city(seat))

    def why_not(self, s: State, move: i64) -> str:
        return self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        return "your city has its hospital" if has(s.at[STATIONS], s.city(seat)) else self.needs


class TreatOne(Treat):
    def most_cubes(self, s: State, color: i64) -> i64:
        return 1


class _Research(Cure):
    def sites(self, s: State, color: i64) -> i64:
        return hospital_of(s, color)


HOSPITAL: Final = _Hospital(
    "hospital", "Build hospital", "Build(s) a hospital", "building takes the card of your city"
)
TREAT_ONE: Final = TreatOne()
RESEARCH: Final = _Research(
    "research color:color cards:cards",
    "Research",
    "Research(es) {color}",
    "that disease's hospital",
)
