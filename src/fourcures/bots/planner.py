"""Plans for a position, from one seat's view: the search, and a look past the next hidden cards."""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass

from fourcures.bots.native.lookahead import value_after
from fourcures.bots.native.search import WIN, Effort, Node, Search
from fourcures.bots.network import shipped_network
from fourcures.engine import bits, chance, flow, piles, sampling, turn
from fourcures.engine.layout import (
    ACTIONS,
    CURED,
    DISCARD,
    DRAW,
    OUTBREAKS,
    PHASE,
    PLAYER_DECK,
    RESULT,
    STAGE,
    SUPPLY,
    TURN,
    WON,
)
from fourcures.engine.state import State


@dataclass(frozen=True)
class Budget:
    """Counted in states, never in seconds, so that a game can be repeated."""

    effort: Effort
    last_cure_effort: Effort  # with one cure to go, a win may hide behind poor-looking moves
    rivals: int = 1  # first moves that are compared by playing on
    lookahead_states: int = 0
    deals: int = 3  # of closed hands


QUICK = Budget(Effort(10, 16, 1), Effort(20, 60, 3))
STRONG = Budget(
    Effort(48, 120, 6), Effort(120, 600, 24), rivals=4, lookahead_states=12_000, deals=16
)
_LOOKAHEAD_EFFORT = Effort(4, 6, 1)
_LOOKAHEAD_TURNS = 1
_LOOKAHEAD_WEIGHT = 0.6
_PLANS_TRIED_FOR_LOSS = 100
_SAMPLES_FOR_LOSS = 6
_RIVAL_MARGIN = 0.35  # log-odds below the best plan

_searches = threading.local()


def search_for(s: State) -> Search:
    """A search keeps buffers, so each thread has its own."""
    board = s.rules.board.id
    if board not in _searches.__dict__:
        _searches.__dict__[board] = Search(shipped_network(board).judge)
    search: Search = _searches.__dict__[board]
    return search


def win_chance(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


class Planner:
    """Works on `start`, a sample of the seat's view, so nothing hidden can reach a plan."""

    def __init__(self, s: State, seat: int, seed: int, budget: Budget) -> None:
        self._seat = seat
        self._budget = budget
        # One seed for a whole turn, so that its moves follow one picture of what is hidden.
        self._seed = chance.Stream(seed, chance.BOT, piles.size(s, PLAYER_DECK)).bits()
        self.start = sampling.sample(s, seat, self._seed)
        self._search = search_for(s)

    def plans(self, event_seats: int, avoid: Sequence[int] = ()) -> list[Node]:
        """Best first, by the network alone. Only the seats in the mask play events."""
        last_cure = bits.count(self.start.at[CURED]) >= 3
        effort = self._budget.last_cure_effort if last_cure else self._budget.effort
        plans = self._search.plans(self.start, effort, event_seats, list(avoid))
        if piles.size(self.start, PLAYER_DECK) < 2 and self.start.at[STAGE] <= DRAW:
            for plan in plans:  # the draw that ends this turn loses
                plan.value = plan.value if plan.value >= WIN else -WIN
        return plans

    def best(self, event_seats: int, avoid: Sequence[int] = ()) -> Node:
        plans = self.plans(event_seats, avoid)
        # The network has seen few certain losses, so the leading plans are tried for one.
        leading = enumerate(plans[:_PLANS_TRIED_FOR_LOSS])
        plans = plans[next((index for index, plan in leading if self._may_survive(plan)), 0) :]
        rivals = self._rivals(plans)
        if len(rivals) < 2:
            return plans[0]
        chances = self.chances(rivals)
        return rivals[chances.index(max(chances))]

    def _may_survive(self, plan: Node) -> bool:
        """Whether the turn ends without a loss on any of a few samples."""
        rules, at = plan.state.rules, plan.state.at
        supply = min(at[SUPPLY + color] for color in range(rules.colors))
        if at[OUTBREAKS] + 3 < rules.outbreak_limit and supply > 6:
            return True
        for deal in range(_SAMPLES_FOR_LOSS):
            s = sampling.sample(plan.state, self._seat, chance.combine(self._seed, deal))
            if s.at[PHASE] == ACTIONS:
                flow.apply(s, turn.PASS.head(s.at[TURN]))
            while ACTIONS < s.at[PHASE] < DISCARD:
                flow.apply(s, turn.NEXT.head(s.at[TURN]))
            if s.at[RESULT] in (0, WON):
                return True
        return False

    def _rivals(self, plans: list[Node]) -> list[Node]:
        """The best plan for each of a few first moves, if it is close to the best of all."""
        rivals: dict[tuple[int, ...], Node] = {}
        for plan in plans:
            too_poor = plan.value < plans[0].value - _RIVAL_MARGIN or abs(plan.value) >= WIN
            if too_poor or len(rivals) == self._budget.rivals:
                break
            rivals.setdefault(tuple(plan.moves()[:1]), plan)
        return list(rivals.values())

    def chances(self, plans: list[Node]) -> list[float]:
        """Each plan's chance of winning: the network's, blended with play on the same samples."""
        limit = self._search.nodes + self._budget.lookahead_states
        totals, samples = [0.0] * len(plans), 0
        while self._search.nodes < limit and samples < 200:
            seed = chance.combine(self._seed, samples)
            for index, plan in enumerate(plans):
                future = sampling.sample(plan.state, self._seat, seed)
                value = value_after(self._search, future, _LOOKAHEAD_EFFORT, _LOOKAHEAD_TURNS)
                totals[index] += win_chance(value)
            samples += 1
        weight = _LOOKAHEAD_WEIGHT if samples else 0
        return [
            (1 - weight) * win_chance(plan.value) + weight * total / max(samples, 1)
            for plan, total in zip(plans, totals, strict=True)
        ]
