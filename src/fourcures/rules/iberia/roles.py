"""Iberia's seven roles."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import bits, hands, pawns, piles, player_deck
from fourcures.engine.board import union
from fourcures.engine.journal import Happening
from fourcures.engine.kinds import Action
from fourcures.engine.layout import DISCARDED, HAND, NONE, PLAYER_DECK
from fourcures.engine.parts import Choice, Role
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.engine.words import SECOND, MoveList, first, pack, seat_of, second
from fourcures.rules.base.sharing import Give
from fourcures.rules.boards import IBERIA_MEMORY
from fourcures.rules.iberia import railroads, water
from fourcures.rules.iberia.hospitals import TreatOne
from fourcures.rules.iberia.travel import FREE_SHIP, SHIP, Train
from fourcures.rules.ruleset import Option
from fourcures.rules.shared_events import Arrange, RemoveCubes


def _adjacent_regions(s: State, seat: i64) -> i64:
    return s.rules.board.city_regions[s.city(seat)]


class _Water(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if water.tokens_left(s):
            out.add_each(self.head(seat), _adjacent_regions(s, seat))

    def perform(self, s: State, seat: i64, move: i64) -> None:
        water.add_tokens(s, first(move), 1)

    def why_not(self, s: State, move: i64) -> str:
        return self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        return self.needs if water.tokens_left(s) else water.NO_TOKEN


WATER: Final = _Water(
    "water region:region",
    "Place a token",
    "Put(s) a purification token in {region}",
    "the region must be adjacent to your city",
)
AGRONOMIST: Final = Role(
    "agronomist",
    "Agronomist",
    "As an action, puts one purification token in an adjacent region without a card. May place a "
    "third token when purifying.",
)
AGRONOMIST.actions = [WATER, water.Purify(extra=True)]

PREVENTION: Final = IBERIA_MEMORY.raw("prevention", 6)  # one more than its region
_PREVENTING: Final = Happening("prevention region:region", "")


def _prevent(s: State, region: i64) -> None:
    PREVENTION.set(s, region + 1)
    _PREVENTING.note(s, region)


class _PlacePrevention(Choice):
    def waits(self, s: State, step: i64) -> bool:
        return bits.count(_adjacent_regions(s, seat_of(step))) > 1

    def run(self, s: State, step: i64) -> None:
        _prevent(s, bits.lowest(_adjacent_regions(s, seat_of(step))))

    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        out.add_each(water.REGION.head(seat_of(step)), _adjacent_regions(s, seat_of(step)))

    def answer(self, s: State, step: i64, move: i64) -> None:
        _prevent(s, first(move))


_PLACE_PREVENTION: Final = _PlacePrevention("prevention", "Place the Nurse's prevention token")


class _Nurse(Role):
    def entered(self, s: State, seat: i64) -> None:
        PREVENTION.set(s, 0)
        s.push(_PLACE_PREVENTION.head(seat))

    def shields(self, s: State, seat: i64, color: i64) -> i64:
        region = PREVENTION.get(s)
        return s.rules.board.region_cities[region - 1] if region else i64(0)


NURSE: Final = _Nurse(
    "nurse",
    "Nurse",
    "Her token lies in a region beside her, and moves when she does. No cube is placed in a city "
    "on that region.",
)
NURSE.position_key = "prevention"


class _GiveAnywhere(Give):
    def receivers(self, s: State, seat: i64) -> i64:
        return pawns.other_seats(s, seat)


class _Swap(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        here = s.city(seat)
        if bits.has(s.at[HAND + seat], here):
            out.add_each(pack(self.head(seat), here), s.at[DISCARDED], SECOND)
        elif bits.has(s.at[DISCARDED], here):
            out.add_each(pack(self.head(seat), 0, here), s.at[HAND + seat])

    def perform(self, s: State, seat: i64, move: i64) -> None:
        hands.discard(s, seat, first(move))
        hands.recover(s, seat, second(move))


POLITICIAN: Final = Role(
    "politician",
    "Politician",
    "Gives the card of her city to a player anywhere. As an action, swaps a City card with one in "
    "the discard pile, if either is her city's.",
)
POLITICIAN.actions = [
    _GiveAnywhere(),
    _Swap(
        "swap card:card discarded:card",
        "Swap",
        "Swap(s) {card} for {discarded}",
        "a swap takes a City card from your hand and one from the discard pile, and one of them "
        "must be your city's",
    ),
]

_DOUBLE_LAID: Final = IBERIA_MEMORY.for_turn("double_rail_laid", "flag")


class _DoubleRail(railroads.Rail):
    def encode_single(self, seat: i64) -> i64:
        return pack(self.head(seat), 0, NONE)

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        super().list_moves(s, seat, out)
        if _DOUBLE_LAID.get(s) or railroads.rails_left(s) < 2:
            return
        here = s.city(seat)
        middles = railroads.unrailed(s, here)
        while middles:
            middle = bits.lowest(middles)
            middles &= middles - 1
            ends = railroads.unrailed(s, middle) & ~(1 << here)
            out.add_each(pack(self.head(seat), middle), ends, SECOND)

    def perform(self, s: State, seat: i64, move: i64) -> None:
        super().perform(s, seat, move)
        if second(move) != NONE:
            _DOUBLE_LAID.set(s, 1)
            railroads.lay(s, first(move), second(move))

    def why_not(self, s: State, move: i64) -> str:
        return (
            super().why_not(s, move)
            or railroads.why_no_rail(s, first(move), second(move))
            or "two different railroads can be laid together once a turn, if two are left"
        )


RAILWAYMAN: Final = Role(
    "railwayman",
    "Railwayman",
    "Once a turn, lays two railroads in a row as one action. Takes a passenger on the train.",
)
RAILWAYMAN.actions = [
    Train(passengers=True),
    _DoubleRail("rail city:city [then:city]", railroads.RAIL.phrase + "[ and on to {then}]"),
]

ARRANGE_PLAYER_CARDS: Final = Arrange(
    "survey", "Pick the next Player card from the top", PLAYER_DECK
)


class _Survey(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        if piles.size(s, PLAYER_DECK):
            out.add(self.head(seat))

    def perform(self, s: State, seat: i64, move: i64) -> None:
        ARRANGE_PLAYER_CARDS.begin(s, seat, player_deck.show_top(s, 3))


ROYAL_ACADEMY_SCIENTIST: Final = Role(
    "royal-academy-scientist",
    "Royal Academy Scientist",
    "Purifies with a City card of any colour. As an action, reorders the top three Player cards.",
)
ROYAL_ACADEMY_SCIENTIST.actions = [
    water.Purify(any_color=True),
    _Survey("survey", "Survey", "Survey(s) the Player deck", "the Player deck is empty"),
]


class _HouseCall(RemoveCubes):
    def reach(self, s: State, step: i64, color: i64) -> i64:
        return union(s.rules.board.region_cities, _adjacent_regions(s, seat_of(step)))


_HOUSE_CALL: Final = _HouseCall("house-call picked:number", "Remove one more cube nearby", 1, 0)


class _TreatAndCall(TreatOne):
    def perform(self, s: State, seat: i64, move: i64) -> None:
        super().perform(s, seat, move)
        s.push(_HOUSE_CALL.head(seat))


RURAL_DOCTOR: Final = Role(
    "rural-doctor",
    "Rural Doctor",
    "After treating, removes one more cube from any city on an adjacent region.",
)
RURAL_DOCTOR.actions = [_TreatAndCall()]

SAILOR: Final = Role("sailor", "Sailor", "Sails without a card, and may take a passenger.")
SAILOR.actions = [FREE_SHIP]


class _NoShips(Option):
    def install(self, rules: Rulebook) -> None:
        rules.actions.remove(SHIP)
        rules.roles.remove(SAILOR)


NO_SHIPS: Final = _NoShips("no-ships", "No ships", "There are no ships, and so no Sailor.")

ROLES: Final[list[Role]] = [
    AGRONOMIST,
    NURSE,
    POLITICIAN,
    RAILWAYMAN,
    ROYAL_ACADEMY_SCIENTIST,
    RURAL_DOCTOR,
    SAILOR,
]
