"""Plans for a position, from one seat's view: the search, and a look past the next hidden cards."""

import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache

from fourcures.bots import closed_hands
from fourcures.bots.budget import Budget, searched
from fourcures.bots.foresight import Foresight
from fourcures.bots.native.futures import Futures
from fourcures.bots.native.guessing import Guesser
from fourcures.bots.native.search import WIN, Effort, Node, Search
from fourcures.bots.native.signs import Signs
from fourcures.bots.network import Network, shipped_network
from fourcures.bots.rescue import Rescue
from fourcures.engine import chance, piles, sampling, turn
from fourcures.engine.layout import DRAW, PHASE, PLAYER_DECK, SETUP, STAGE
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State

QUICK = Budget(Effort(8, 24, 1), Effort(12, 40, 2), least=0.3)
STRONG = Budget(Effort(30, 80, 4), Effort(80, 400, 16), 12, 4, searches=10, kept=10, deals=128)
_RIVAL_MARGIN = 0.35  # log-odds below the best plan
_CLOSED_RIVALS = 6  # half as many as with open hands, each on twice the samples
_SEARCHES_TO_A_HOPE = 4

_threads = threading.local()


def search_with(network: Network | None = None) -> Search:
    """With the shipped network, or another. A search keeps buffers, so each thread has its own."""
    if not hasattr(_threads, "search"):
        _threads.search = lru_cache(maxsize=4)(lambda judge: Search(judge.judge))
    search: Search = _threads.search(network or shipped_network())
    return search


@lru_cache(maxsize=8)
def _for_turn(
    search: Search, _rules: Rulebook, seat: int, seed: int
) -> tuple[Rescue, Foresight, Guesser]:
    return Rescue(search, Futures(seat, seed)), Foresight(search, seat, seed), Guesser(seed)


class Planner:
    """Works on `start`, a sample of the seat's view, so nothing hidden can reach a plan."""

    def __init__(
        self,
        s: State,
        seat: int,
        seed: int,
        budget: Budget,
        search: Search | None = None,
        signs: Signs | None = None,
    ) -> None:
        self._seat = seat
        self._budget = budget.under(s.rules)
        # One seed for a whole turn, so that its moves follow one picture of what is hidden.
        self._seed = chance.Stream(seed, chance.BOT, piles.size(s, PLAYER_DECK)).bits()
        self.start = sampling.sample(s, seat, self._seed)
        self._search = search or search_with()
        self._given_signs = signs
        self._rescue, self._foresight, self._guesser = _for_turn(
            self._search, s.rules, seat, self._seed
        )

    def plans(self, event_seats: int, avoid: Sequence[int] = ()) -> list[Node]:
        """Best first, with no look at the next turn. Only the seats in the mask play events."""
        plans = self._found(event_seats, avoid)
        values = self._overruled(plans)
        for plan, value in values.items():
            plan.value = value
        return list(values or plans)

    def best(self, event_seats: int, avoid: Sequence[int] = ()) -> Node:
        plans = self._found(event_seats, avoid)
        values = self._overruled(plans)
        first = next(iter(values or plans))
        if self._budget.rivals == 1 or self.start.at[PHASE] == SETUP:
            return first
        rivals = self._rivals(values or {plan: plan.value for plan in plans})
        if len(rivals) < 2:
            return first
        if not self.start.rules.closed_hands:
            return self._foresight.best(rivals, self._budget.samples)
        return self._foresight.best(rivals[:_CLOSED_RIVALS], 2 * self._budget.samples, self._ends)

    def _found(self, event_seats: int, avoid: Sequence[int]) -> list[Node]:
        if self.start.rules.closed_hands:
            return self.guessed(event_seats, avoid)
        return self._searched(self.start, event_seats, avoid)

    def _overruled(self, plans: list[Node]) -> dict[Node, float]:
        return {} if self.start.at[PHASE] == SETUP else self._rescue.overruled(plans)

    @cached_property
    def _signs(self) -> Signs:
        return self._given_signs or Signs(self.start, self._seat)

    @cached_property
    def _ends(self) -> closed_hands.Ends:
        return closed_hands.guessed_ends(self._search, self.start, self._signs, self._guesser)

    def _searched(self, s: State, event_seats: int, avoid: Sequence[int]) -> list[Node]:
        plans = searched(self._search, s, self._budget, event_seats, list(avoid))
        if piles.size(s, PLAYER_DECK) < turn.draw_size(s) and s.at[STAGE] <= DRAW:
            for plan in plans:  # the draw that ends this turn loses
                plan.value = plan.value if plan.value >= WIN else -WIN
        return plans

    def guessed(self, event_seats: int, avoid: Sequence[int] = ()) -> list[Node]:
        """With closed hands."""
        found = closed_hands.offers(self.start, self._seat) or self._for_guesses(event_seats, avoid)
        return closed_hands.averaged(
            self._search, self._ends, found, self._seat, self._budget.deals
        )

    def _for_guesses(self, event_seats: int, avoid: Sequence[int]) -> list[Node]:
        """In some guesses each pawn stands on its own card, to be asked."""
        found: list[Node] = []
        for nth in range(self._budget.searches):
            # The last guesses, as a plan looks too good on the one that it was made for.
            late, hopeful = self._budget.deals - 1 - 2 * nth, nth % _SEARCHES_TO_A_HOPE == 0
            guess = self._guesser.deal(self.start, self._signs, max(late, 0), hopeful)
            plans = self._searched(guess, event_seats, avoid)
            found += closed_hands.candidates(plans, self._seat, self._budget.kept)
            found += [plan for plan in plans if plan.parent is None]
            if len(plans) == 1:
                break
        return found

    def _rivals(self, values: dict[Node, float]) -> list[Node]:
        """The best few plans, less those that the network cannot tell from a shorter one."""
        rivals: dict[float, Node] = {}
        least = max(values.values()) - _RIVAL_MARGIN
        for plan, value in values.items():
            if value < least or abs(value) >= WIN or len(rivals) == self._budget.rivals:
                break
            rivals.setdefault(value, plan)
        return list(rivals.values())
