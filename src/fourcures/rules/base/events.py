"""The base game's five events."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import infection_deck, piles
from fourcures.engine.bits import lowest
from fourcures.engine.journal import Happening
from fourcures.engine.kinds import Event
from fourcures.engine.layout import (
    ALL_CITIES,
    INFECTION_DECK,
    INFECTION_DISCARDED,
    INTENSIFY,
    NONE,
    PHASE,
    STATIONS,
)
from fourcures.engine.state import State
from fourcures.engine.words import SECOND, MoveList, first, pack, seat_of, second
from fourcures.rules.base import stations
from fourcures.rules.boards import WORLD_MEMORY
from fourcures.rules.shared_events import Arrange, MoveAnyPawn

AIRLIFT: Final = MoveAnyPawn("airlift", "Airlift")


class _GovernmentGrant(Event):
    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        sites = ALL_CITIES & ~s.at[STATIONS]
        if stations.stations_left(s):
            out.add_each(pack(head, 0, NONE), sites)
            return
        while sites:
            stations.list_sources(s, pack(head, lowest(sites)), SECOND, out)
            sites &= sites - 1

    def resolve(self, s: State, move: i64) -> None:
        stations.put_station(s, first(move), second(move))

    def why_not(self, s: State, move: i64) -> str:
        return stations.why_no_station(s, first(move), second(move))


GOVERNMENT_GRANT: Final = _GovernmentGrant(
    "government-grant city:city [from from:city]",
    "Government Grant",
    "Build a research station in any city, without a card.",
    " in {city}[, moving the station from {from}]",
)

QUIET_NIGHT: Final = WORLD_MEMORY.for_game("quiet_night", "flag")
_QUIET: Final = Happening("note", "The night is quiet: no city is infected.")


class _OneQuietNight(Event):
    def resolve(self, s: State, move: i64) -> None:
        QUIET_NIGHT.set(s, 1)

    def skips_infect_step(self, s: State) -> bool:
        if not QUIET_NIGHT.get(s):
            return False
        QUIET_NIGHT.set(s, 0)
        _QUIET.note(s)
        return True

    def lasting(self, s: State) -> list[i64]:
        return [self.card] if QUIET_NIGHT.get(s) else []


ONE_QUIET_NIGHT: Final = _OneQuietNight(
    "one-quiet-night", "One Quiet Night", "The next Infect step that has not begun is skipped."
)


class _ResilientPopulation(Event):
    def timely(self, s: State, seat: i64) -> bool:
        return s.at[PHASE] != INTENSIFY or s.rules.events_inside_epidemics

    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        out.add_each(head, s.at[INFECTION_DISCARDED])

    def resolve(self, s: State, move: i64) -> None:
        infection_deck.remove_from_discard(s, first(move))


RESILIENT_POPULATION: Final = _ResilientPopulation(
    "resilient-population city:city",
    "Resilient Population",
    "A city's card in the Infection discard pile leaves the game. It may be played inside an "
    "Epidemic, just before the shuffle.",
    " on {city}",
    "it takes a city whose card is in the Infection discard pile",
)

ARRANGE_INFECTIONS: Final = Arrange(
    "forecast", "Pick the next Infection card from the top", INFECTION_DECK
)


class _Forecast(Event):
    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        if piles.size(s, INFECTION_DECK):
            out.add(head)

    def resolve(self, s: State, move: i64) -> None:
        ARRANGE_INFECTIONS.begin(s, seat_of(move), infection_deck.show_top(s, 6))


FORECAST: Final = _Forecast(
    "forecast",
    "Forecast",
    "See the top six Infection cards and put them back in any order.",
    "",
    "the Infection deck is empty",
)

EVENTS: Final[list[Event]] = [
    AIRLIFT,
    GOVERNMENT_GRANT,
    ONE_QUIET_NIGHT,
    RESILIENT_POPULATION,
    FORECAST,
]
