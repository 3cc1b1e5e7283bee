"""Choosing a starting city, and moving by carriage, train and ship."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import hands, pawns, turn
from fourcures.engine.bits import has, lowest
from fourcures.engine.hooks import Rule
from fourcures.engine.kinds import Action
from fourcures.engine.layout import ALL_CITIES, COLOR_IDS, HAND, NONE, SETUP, TURN
from fourcures.engine.parts import MoveKind, Stage, Step
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, pack, seat_of, second
from fourcures.rules.iberia.railroads import network


class _NextToStart(Step):
    def run(self, s: State, step: i64) -> None:
        if s.at[TURN] + 1 < s.rules.players:
            s.at[TURN] += 1
        else:
            turn.start_first_turn(s)


class _Start(MoveKind):
    def apply(self, s: State, move: i64) -> None:
        s.push(_NEXT_TO_START.head())
        pawns.move_pawn(s, seat_of(move), first(move))


_NEXT_TO_START: Final = _NextToStart("next-to-start")
START: Final = _Start(
    "start city:city", "Start", "Start(s) in {city}", "you start in a city whose card you hold"
)


class _Setup(Stage):
    def list_moves(self, s: State, out: MoveList) -> None:
        out.add_each(START.head(s.at[TURN]), s.at[HAND + s.at[TURN]] or ALL_CITIES)


class StartingCities(Rule):
    def install(self, rules: Rulebook) -> None:
        rules.first_stage = SETUP
        rules.stage_list.append(_Setup(SETUP, "Pick a starting city", ""))


class Ride(Action):
    """A way of moving that costs no card, and that some roles offer to a passenger."""

    def __init__(self, verb: str, title: str, phrase: str, needs: str, passengers: bool) -> None:
        pattern = f"{verb} city:city [pawn passenger:seat]"
        super().__init__(pattern, title, phrase + " to {city}[ with {passenger}]", needs)
        self.group = "travel"
        self.passengers: Final = passengers

    def reach(self, s: State, here: i64) -> i64:
        raise NotImplementedError

    def list_alone(self, s: State, seat: i64, out: MoveList) -> i64:
        cities = self.reach(s, s.city(seat)) & pawns.destinations(s, seat)
        out.add_each(pack(self.head(seat), 0, NONE), cities)
        return cities

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        cities = self.list_alone(s, seat, out)
        passengers = pawns.companions(s, seat) if self.passengers else i64(0)
        while passengers:
            out.add_each(pack(self.head(seat), 0, lowest(passengers)), cities)
            passengers &= passengers - 1

    def perform(self, s: State, seat: i64, move: i64) -> None:
        pawns.move_pawn(s, seat, first(move))
        if second(move) != NONE:
            pawns.move_pawn(s, second(move), first(move))

    def why_not(self, s: State, move: i64) -> str:
        seat = seat_of(move)
        if second(move) != NONE and not self.passengers:
            return "you may not take a passenger"
        if second(move) != NONE and not has(pawns.companions(s, seat), second(move)):
            return "a passenger is another pawn in your city"
        return pawns.why_barred(s, seat, first(move)) or self.needs


class _Carriage(Ride):
    def reach(self, s: State, here: i64) -> i64:
        return s.rules.board.links[here]


class Train(Ride):
    def __init__(self, passengers: bool) -> None:
        needs = "a train needs an unbroken chain of railroads from your city"
        super().__init__("train", "Train", "Take(s) the train", needs, passengers)

    def reach(self, s: State, here: i64) -> i64:
        return network(s, here)


_PORT_TO_PORT: Final = "a ship goes from one port to another"


class _FreeShip(Ride):
    def reach(self, s: State, here: i64) -> i64:
        return s.rules.board.ports if has(s.rules.board.ports, here) else i64(0)


class _Ship(Action):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        board = s.rules.board
        if not has(board.ports, s.city(seat)):
            return
        ports = board.ports & pawns.destinations(s, seat)
        cards = s.at[HAND + seat]
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            matching = ports & board.color_cities[board.color[card]]
            out.add_each(pack(self.head(seat), 0, card), matching)

    def perform(self, s: State, seat: i64, move: i64) -> None:
        hands.discard(s, seat, second(move))
        pawns.move_pawn(s, seat, first(move))

    def why_not(self, s: State, move: i64) -> str:
        board = s.rules.board
        seat = seat_of(move)
        if not has(board.ports, s.city(seat)) or not has(board.ports, first(move)):
            return _PORT_TO_PORT
        fare = f"the fare is a {COLOR_IDS[board.color[first(move)]]} City card from your hand"
        return pawns.why_barred(s, seat, first(move)) or fare

    def why_none(self, s: State, seat: i64) -> str:
        return self.needs if has(s.rules.board.ports, s.city(seat)) else _PORT_TO_PORT


CARRIAGE: Final = _Carriage(
    "carriage", "Carriage", "Take(s) a carriage", "a carriage follows one link", False
)
TRAIN: Final = Train(passengers=False)
FREE_SHIP: Final = _FreeShip("ship", "Ship", "Sail(s)", _PORT_TO_PORT, True)
SHIP: Final = _Ship(
    "ship city:city with card:card",
    "Ship",
    "Sail(s) to {city} with {card}",
    "the fare is a City card of the destination's colour",
)
SHIP.group = "travel"
