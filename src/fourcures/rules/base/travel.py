"""Driving and flying."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import hands, pawns
from fourcures.engine.bits import has, lowest
from fourcures.engine.kinds import Action
from fourcures.engine.layout import ALL_CITIES, HAND, NONE, STATIONS
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, pack, seat_of, second


def moved_pawn(move: i64) -> i64:
    return seat_of(move) if second(move) == NONE else second(move)


class Travel(Action):
    """A way of moving that the Dispatcher can lend to another pawn."""

    def __init__(self, verb: str, title: str, phrase: str, needs: str) -> None:
        super().__init__(f"{verb} city:city [pawn pawn:seat]", title, phrase, needs)
        self.group = "travel"

    def reach(self, s: State, seat: i64, here: i64) -> i64:
        raise NotImplementedError

    def pay(self, s: State, seat: i64, here: i64, there: i64) -> None:
        pass

    def why_far(self, here: str, there: str) -> str:
        return self.needs

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        steerable = pawns.steerable(s, seat)
        while steerable:
            pawn = lowest(steerable)
            steerable &= steerable - 1
            cities = self.reach(s, seat, s.city(pawn))
            if cities & ~(1 << s.city(pawn)):
                move = pack(self.head(seat), 0, NONE if pawn == seat else pawn)
                out.add_each(move, cities & pawns.destinations(s, pawn))

    def perform(self, s: State, seat: i64, move: i64) -> None:
        pawn = moved_pawn(move)
        self.pay(s, seat, s.city(pawn), first(move))
        pawns.move_pawn(s, pawn, first(move))

    def why_not(self, s: State, move: i64) -> str:
        pawn = moved_pawn(move)
        if second(move) == seat_of(move):
            return "your own pawn moves without the word `pawn`"
        if not has(pawns.steerable(s, seat_of(move)), pawn):
            return "you may not move that player's pawn"
        names = s.rules.board.city_names
        barred = pawns.why_barred(s, pawn, first(move))
        return barred or self.why_far(names[s.city(pawn)], names[first(move)])

    def why_none(self, s: State, seat: i64) -> str:
        cities = self.reach(s, seat, s.city(seat)) & ~(1 << s.city(seat))
        return pawns.why_barred(s, seat, lowest(cities)) if cities else self.needs


class _Drive(Travel):
    def reach(self, s: State, seat: i64, here: i64) -> i64:
        return s.rules.board.links[here]

    def perform(self, s: State, seat: i64, move: i64) -> None:
        super().perform(s, seat, move)
        for rule in s.rules.hooks.drove:
            rule.drove(s, moved_pawn(move))

    def why_far(self, here: str, there: str) -> str:
        return f"{there} is not linked to {here}"


class Direct(Travel):
    def __init__(self) -> None:
        super().__init__(
            "direct",
            "Direct flight",
            "Fl(y|ies)[ {pawn}] direct to {city}",
            "a direct flight takes the card of another city",
        )

    def reach(self, s: State, seat: i64, here: i64) -> i64:
        return s.at[HAND + seat]

    def pay(self, s: State, seat: i64, here: i64, there: i64) -> None:
        hands.discard(s, seat, there)

    def why_far(self, here: str, there: str) -> str:
        return f"a direct flight there takes the {there} card"


class _Charter(Travel):
    def reach(self, s: State, seat: i64, here: i64) -> i64:
        return ALL_CITIES if has(s.at[HAND + seat], here) else i64(0)

    def pay(self, s: State, seat: i64, here: i64, there: i64) -> None:
        hands.discard(s, seat, here)

    def why_far(self, here: str, there: str) -> str:
        return f"a charter flight from {here} takes the {here} card"


class _Shuttle(Travel):
    def reach(self, s: State, seat: i64, here: i64) -> i64:
        return s.at[STATIONS] if has(s.at[STATIONS], here) else i64(0)

    def why_far(self, here: str, there: str) -> str:
        return f"a shuttle flight needs research stations in both {here} and {there}"


DRIVE: Final = _Drive("drive", "Drive", "Drive(s)[ {pawn}] to {city}", "a drive follows a link")
DIRECT: Final = Direct()
CHARTER: Final = _Charter(
    "charter",
    "Charter flight",
    "Charter(s) a flight[ for {pawn}] to {city}",
    "a charter flight takes the card of the city you are in",
)
SHUTTLE: Final = _Shuttle(
    "shuttle",
    "Shuttle flight",
    "Shuttle(s)[ {pawn}] to {city}",
    "a shuttle flight goes from one research station to another",
)
