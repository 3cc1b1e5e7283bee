"""Research stations."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import bits, hands
from fourcures.engine.hooks import Rule
from fourcures.engine.journal import Happening
from fourcures.engine.kinds import Action
from fourcures.engine.layout import HAND, NONE, STATIONS
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.engine.words import FIRST, MoveList, first, seat_of

STATION_COUNT: Final[i64] = 6
_BUILT: Final = Happening("station city:city from:city", "")


class StartInAtlanta(Rule):
    def install(self, rules: Rulebook) -> None:
        rules.start_city = rules.board.city_ids.index("atlanta")
        rules.position_keys.append("stations")


def stations_left(s: State) -> i64:
    return STATION_COUNT - bits.count(s.at[STATIONS])


def list_sources(s: State, move: i64, slot: i64, out: MoveList) -> None:
    """Add the move with each place its station may come from: the supply, or else any city."""
    if stations_left(s):
        out.add(move | NONE << slot)
    else:
        out.add_each(move, s.at[STATIONS], slot)


def put_station(s: State, city: i64, source: i64) -> None:
    if source != NONE:
        s.at[STATIONS] &= ~(1 << source)
    s.at[STATIONS] |= 1 << city
    _BUILT.note(s, city, source)


def why_no_station(s: State, city: i64, source: i64) -> str:
    names = s.rules.board.city_names
    if bits.has(s.at[STATIONS], city):
        return f"{names[city]} already has a research station"
    if source == NONE:
        return "" if stations_left(s) else "all six stations are built: name one with `from CITY`"
    if stations_left(s):
        return "a station is moved only when all six are built"
    return "" if bits.has(s.at[STATIONS], source) else f"{names[source]} has no station to move"


class Build(Action):
    def __init__(self, costs_card: bool) -> None:
        super().__init__(
            "build [from from:city]",
            "Build",
            "Build(s) a research station[, moved from {from}]",
            "building takes the card of the city you are in",
        )
        self.costs_card: Final = costs_card

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        sites = s.at[HAND + seat] if self.costs_card else i64(-1)
        if bits.has(sites & ~s.at[STATIONS], s.city(seat)):
            list_sources(s, self.head(seat), FIRST, out)

    def perform(self, s: State, seat: i64, move: i64) -> None:
        if self.costs_card:
            hands.discard(s, seat, s.city(seat))
        put_station(s, s.city(seat), first(move))

    def why_not(self, s: State, move: i64) -> str:
        return why_no_station(s, s.city(seat_of(move)), first(move)) or self.needs

    def why_none(self, s: State, seat: i64) -> str:
        here = s.city(seat)
        return why_no_station(s, here, NONE) if bits.has(s.at[STATIONS], here) else self.needs


BUILD: Final = Build(costs_card=True)
