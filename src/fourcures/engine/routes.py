"""The cheapest ways to a city within this turn, found by playing the engine's own travel moves."""

from typing import Final, final

from mypy_extensions import i64

from fourcures.engine import bits, flow
from fourcures.engine.layout import ACTIONS, ACTIONS_LEFT, CHOICE, CITIES, HAND, PHASE, ROLE, TURN
from fourcures.engine.state import State
from fourcures.engine.words import MoveList


@final
class Route:
    def __init__(self, state: State, moves: list[i64], actions: i64, spends: i64) -> None:
        self.state: Final = state
        self.moves: Final = moves
        self.actions: Final = actions
        self.spends: Final = spends


def find_routes(start: State, pawn: i64) -> list[list[Route]]:
    """For each city, the routes that no other beats in both actions and cards."""
    found: list[list[Route]] = [[] for _ in range(CITIES)]
    origin = Route(start, [], 0, 0)
    found[start.city(pawn)].append(origin)
    frontier = [origin]
    while frontier:
        longer: list[Route] = []
        for route in frontier:
            longer += _extensions(start, route, pawn)
        longer.sort(key=lambda route: bits.count(route.spends))
        frontier = [route for route in longer if _keep(found[route.state.city(pawn)], route)]
    found[start.city(pawn)].clear()
    for routes in found:
        routes.sort(key=lambda route: bits.count(route.spends))
    return found


def _keep(known: list[Route], route: Route) -> bool:
    if known and bits.count(route.spends) > 1:
        return False
    for other in known:
        if other.spends & ~route.spends == 0:
            return False
    known.append(route)
    return True


def _extensions(start: State, route: Route, pawn: i64) -> list[Route]:
    s = route.state
    moves = route.moves
    legal = MoveList()
    while s.at[PHASE] == CHOICE:  # a choice on the way gets its first answer
        flow.list_moves(s, legal)
        s = s.copy()
        moves = [*moves, legal.moves[0]]
        flow.apply(s, legal.moves[0])
    if s.at[PHASE] != ACTIONS:
        return []
    seat = s.at[TURN]
    legal.size = 0
    for action in s.rules.menus[s.at[ROLE + seat]].actions:
        if action.group == "travel":
            action.list_moves(s, seat, legal)
    longer: list[Route] = []
    for index in range(legal.size):
        move = legal.moves[index]
        after = s.copy()
        flow.apply(after, move)
        if _moved(s, after) == 1 << pawn:
            actions = start.at[ACTIONS_LEFT] - after.at[ACTIONS_LEFT]
            spends = start.at[HAND + seat] & ~after.at[HAND + seat]
            longer.append(Route(after, [*moves, move], actions, spends))
    return longer


def _moved(before: State, after: State) -> i64:
    pawns: i64 = 0
    for seat in range(before.rules.players):
        if before.city(seat) != after.city(seat):
            pawns |= 1 << seat
    return pawns
