"""Plans for a seat that cannot see the other hands, by their mean worth over guesses of those."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from statistics import fmean

from fourcures.bots.native import guessing
from fourcures.bots.native.search import Node, Search
from fourcures.bots.native.signs import Signs
from fourcures.bots.network import log_odds_of, win_chance
from fourcures.engine.layout import HAND, HELD
from fourcures.engine.state import State

_PLANS_LOOKED_AT = 150
_WITH_ONE_HAND = 4

Ends = Callable[[Node, int], State]  # where a plan leads in the nth guess


def candidates(plans: list[Node], seat: int, most: int) -> list[Node]:
    """The best plans that differ in where they end or in what they leave in the seat's hand."""
    found: dict[tuple[int, ...], Node] = {}
    by_hand: Counter[tuple[int, int]] = Counter()
    for plan in plans[:_PLANS_LOOKED_AT]:
        at = plan.state.at
        hand = (at[HAND + seat], at[HELD + seat])
        key = (*hand, plan.city())
        if key not in found and by_hand[hand] < _WITH_ONE_HAND:
            by_hand[hand] += 1
            found[key] = plan
            if len(found) == most:
                break
    return list(found.values())


def averaged(search: Search, ends: Ends, plans: list[Node], deals: int) -> list[Node]:
    """The plans with new values, best first. The poorer half is dropped twice on the way."""
    moves = {plan: plan.moves() for plan in plans}
    running = list({tuple(moves[plan]): plan for plan in reversed(plans)}.values())[::-1]
    running.sort(key=lambda plan: len(moves[plan]))
    chances: dict[Node, list[float]] = {plan: [] for plan in running}
    for nth in range(deals if len(running) > 1 else 1):
        if nth > 1 and nth in (deals // 4, deals // 2):
            running.sort(key=lambda plan: -sum(chances[plan]))
            del running[max(len(running) // 2, 3) :]
        reached = [Node(ends(plan, nth), None, 0) for plan in running]
        search.score(reached)
        for plan, end in zip(running, reached, strict=True):
            chances[plan].append(win_chance(end.value))
    for plan in running:
        plan.value = log_odds_of(fmean(chances[plan]))
    return sorted(running, key=lambda plan: -plan.value)


def guessed_ends(search: Search, s: State, signs: Signs, seed: int) -> Ends:
    guess = cache(lambda nth: guessing.deal(s, signs, seed, nth + 2))
    moves = cache(Node.moves)
    return lambda plan, nth: guessing.follow(search, guess(nth), signs.watcher, moves(plan))
