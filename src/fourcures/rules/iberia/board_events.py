"""Iberia's events that change the board: cubes, railroads, water, hospitals and pawns."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import bits, pawns
from fourcures.engine.cubes import with_any_cube
from fourcures.engine.kinds import Event, Picks, PicksEvent
from fourcures.engine.layout import ALL_CITIES, MARKED, STATIONS
from fourcures.engine.memory import FLIPPED
from fourcures.engine.parts import Choice, MoveKind
from fourcures.engine.state import State
from fourcures.engine.words import SECOND, MoveList, first, pack, seat_of, second
from fourcures.rules.boards import IBERIA_MEMORY
from fourcures.rules.iberia import railroads, water
from fourcures.rules.iberia.hospitals import put_hospital
from fourcures.rules.iberia.roles import WATER
from fourcures.rules.iberia.travel import CARRIAGE, FREE_SHIP, SHIP, TRAIN
from fourcures.rules.shared_events import REMOVE_TWO, MoveAnyPawn, RemoveCubes, TwoMoreActions

ONE_MORE_DAY: Final = TwoMoreActions("one-more-day", "One More Day")
TRAVEL_DAY_AND_NIGHT: Final = MoveAnyPawn("travel-day-and-night", "Travel Day and Night")
OVERSEAS_MIGRATION: Final = PicksEvent(
    "overseas-migration",
    "Overseas Migration",
    "Remove up to two cubes, from anywhere.",
    REMOVE_TWO,
    "there is no cube on the board",
)

SEASON_AHEAD: Final = IBERIA_MEMORY.for_game("good_season_ahead", "flag")
_SEASON_NOW: Final = IBERIA_MEMORY.for_turn("good_season", "flag")


class _GoodSeason(Event):
    def resolve(self, s: State, move: i64) -> None:
        SEASON_AHEAD.set(s, 1)

    def flips_from_bottom(self, s: State) -> bool:
        if FLIPPED.get(s) or not SEASON_AHEAD.get(s):
            return False
        SEASON_AHEAD.set(s, 0)
        _SEASON_NOW.set(s, 1)
        return True

    def infect_step_size(self, s: State, cards: i64) -> i64:
        ahead = SEASON_AHEAD.get(s) != 0 and FLIPPED.get(s) == 0
        return i64(1) if ahead or _SEASON_NOW.get(s) else cards

    def lasting(self, s: State) -> list[i64]:
        return [self.card] if SEASON_AHEAD.get(s) else []


GOOD_SEASON: Final = _GoodSeason(
    "good-season",
    "Good Season",
    "The next Infect step that has not begun flips one card only, from the bottom.",
)

STAY: Final = MoveKind("stay", "Stay", "Stay(s)")


class _Mobilize(Choice):
    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        seat = seat_of(step)
        CARRIAGE.list_alone(s, seat, out)
        TRAIN.list_alone(s, seat, out)
        if SHIP in s.rules.actions:
            FREE_SHIP.list_alone(s, seat, out)
        out.add(STAY.head(seat))

    def answer(self, s: State, step: i64, move: i64) -> None:
        seat = seat_of(step)
        if seat + 1 < s.rules.players:
            s.push(self.head(seat + 1))
        if move != STAY.head(seat):
            pawns.move_pawn(s, seat, first(move))


_MOBILIZE: Final = _Mobilize("mobilize", "Make one free move, or stay")


class _GovernmentMobilization(Event):
    def resolve(self, s: State, move: i64) -> None:
        s.push(_MOBILIZE.head(0))


GOVERNMENT_MOBILIZATION: Final = _GovernmentMobilization(
    "government-mobilization",
    "Government Mobilization",
    "Each player in turn may make one free move by carriage, train or ship.",
)


class _HospitalFounding(Event):
    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        out.add_each(head, ALL_CITIES & ~s.at[STATIONS])

    def resolve(self, s: State, move: i64) -> None:
        put_hospital(s, first(move))


HOSPITAL_FOUNDING: Final = _HospitalFounding(
    "hospital-founding city:city",
    "Hospital Founding",
    "Build or move a hospital to any city of its colour.",
    " in {city}",
    "that city has its hospital",
)


class _Lay(MoveKind):
    def encode(self, seat: i64, values: list[i64]) -> i64:
        return super().encode(seat, sorted(values))


LAY: Final = _Lay("lay from:city to:city", "Lay railroad", "Lay(s) a railroad from {from} to {to}")


class _LayRails(Picks):
    def sites(self, s: State) -> i64:
        return ALL_CITIES

    def can_pick(self, s: State, step: i64) -> bool:
        sites = self.sites(s) if railroads.rails_left(s) else i64(0)
        while sites:
            if railroads.unrailed(s, bits.lowest(sites)) & sites:
                return True
            sites &= sites - 1
        return False

    def list_picks(self, s: State, step: i64, out: MoveList) -> None:
        later = self.sites(s)
        while later:
            city = bits.lowest(later)
            later &= later - 1
            ends = railroads.unrailed(s, city) & later
            out.add_each(pack(LAY.head(seat_of(step)), city), ends, SECOND)

    def pick(self, s: State, step: i64, move: i64) -> None:
        railroads.lay(s, first(move), second(move))


class _LayCoastalRails(_LayRails):
    def sites(self, s: State) -> i64:
        return s.rules.board.ports


NEW_RAILS: Final = PicksEvent(
    "new-rails",
    "New Rails",
    "Lay up to two railroads, anywhere.",
    _LayRails("new-rails picked:number", "Lay a railroad on any solid link", 2),
    "no railroad is left",
)
RING_RAILROADS: Final = PicksEvent(
    "ring-railroads",
    "Ring Railroads",
    "Lay up to three railroads, each between two ports.",
    _LayCoastalRails("ring-railroads picked:number", "Lay a railroad between two ports", 3),
    "no railroad can be laid between two ports",
)


class _PlaceTokens(Picks):
    def can_pick(self, s: State, step: i64) -> bool:
        return water.tokens_left(s) > 0

    def list_picks(self, s: State, step: i64, out: MoveList) -> None:
        regions: i64 = len(s.rules.board.region_cities)
        out.add_each(WATER.head(seat_of(step)), (1 << regions) - 1)

    def pick(self, s: State, step: i64, move: i64) -> None:
        water.add_tokens(s, first(move), 1)


PURIFY_WATER: Final = PicksEvent(
    "purify-water",
    "Purify Water",
    "Place up to two purification tokens, anywhere.",
    _PlaceTokens("purify-water picked:number", "Put a token in any region", 2),
    water.NO_TOKEN,
)


class _ClearRegion(RemoveCubes):
    def reach(self, s: State, step: i64, color: i64) -> i64:
        return s.rules.board.region_cities[second(step)] & ~s.at[MARKED]

    def pick(self, s: State, step: i64, move: i64) -> None:
        s.at[MARKED] |= 1 << first(move)
        super().pick(s, step, move)


_CLEAR_REGION: Final = _ClearRegion(
    "science-triumph picked:number region:region", "Remove a cube from a city on the region", 48
)


class _ScienceTriumph(Event):
    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        infected = with_any_cube(s)
        regions = s.rules.board.region_cities
        for region in range(len(regions)):
            if regions[region] & infected:
                out.add(pack(head, region))

    def resolve(self, s: State, move: i64) -> None:
        s.push(pack(_CLEAR_REGION.head(seat_of(move)), 0, first(move)))


SCIENCE_TRIUMPH: Final = _ScienceTriumph(
    "science-triumph region:region",
    "Science Triumph",
    "Remove one cube from each city on one region.",
    " in {region}",
    "it takes a region with a cube on it",
)

BRING: Final = MoveKind("bring pawn:seat", "Bring", "Bring(s) {pawn} to the port")


def _able_to_come(s: State, port: i64) -> i64:
    seats: i64 = 0
    for seat in range(s.rules.players):
        seats |= ((pawns.destinations(s, seat) >> port) & 1) << seat
    return seats


class _BringPawns(Picks):
    def can_pick(self, s: State, step: i64) -> bool:
        return _able_to_come(s, second(step)) != 0

    def list_picks(self, s: State, step: i64, out: MoveList) -> None:
        out.add_each(BRING.head(seat_of(step)), _able_to_come(s, second(step)))

    def pick(self, s: State, step: i64, move: i64) -> None:
        pawns.move_pawn(s, first(move), second(step))


_BRING_PAWNS: Final = _BringPawns(
    "ships-arrive picked:number city:city", "Bring a pawn to {city}", 5
)


class _ShipsArrive(Event):
    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        reachable: i64 = 0
        for seat in range(s.rules.players):
            reachable |= pawns.destinations(s, seat)
        out.add_each(head, reachable & s.rules.board.ports)

    def resolve(self, s: State, move: i64) -> None:
        s.push(pack(_BRING_PAWNS.head(seat_of(move)), 0, first(move)))


SHIPS_ARRIVE: Final = _ShipsArrive(
    "ships-arrive city:city",
    "Ships Arrive",
    "Move any number of pawns to one port.",
    " at {city}",
    "it takes a port that some pawn is not in",
)
