"""Plans for a seat that cannot see the other hands, by their mean worth over guesses of those."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from statistics import fmean

from fourcures.bots.native import guessing
from fourcures.bots.native.pruning import willing_offers
from fourcures.bots.native.search import Node, Search
from fourcures.bots.native.signs import Signs
from fourcures.bots.network import log_odds_of, win_chance
from fourcures.engine import flow
from fourcures.engine.layout import ACTIONS, ACTIONS_LEFT, HAND, HELD, PHASE, TURN
from fourcures.engine.state import State

_PLANS_LOOKED_AT = 150
_WITH_ONE_HAND = 4
_SPARED_ACTION = 0.1  # in log-odds: one that a guess leaves over, as when a request is declined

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


def offers(s: State, seat: int) -> list[Node]:
    """If the seat is asked for a card and would give one: each that it could."""
    asked = Node(s, None, 0)
    found = [Node(s.copy(), asked, move) for move in willing_offers(s, seat)]
    for offer in found:
        flow.apply(offer.state, offer.move)
    return found


def averaged(search: Search, ends: Ends, plans: list[Node], seat: int, deals: int) -> list[Node]:
    """The plans with new values, best first. The poorer half is dropped twice on the way."""
    moves = {plan: plan.moves() for plan in plans}
    running = list({tuple(moves[plan]): plan for plan in reversed(plans)}.values())[::-1]
    running.sort(key=lambda plan: len(moves[plan]))
    chances: dict[Node, list[float]] = {plan: [] for plan in running}
    unspent = {plan: _actions_left(plan.state, seat) for plan in running}
    for nth in range(deals if len(running) > 1 else 1):
        if nth > 1 and nth in (deals // 4, deals // 2):
            running.sort(key=lambda plan: -sum(chances[plan]))
            del running[max(len(running) // 2, 3) :]
        reached = [Node(ends(plan, nth), None, 0) for plan in running]
        search.score(reached)
        for plan, end in zip(running, reached, strict=True):
            spared = _actions_left(end.state, seat) - unspent[plan]
            chances[plan].append(win_chance(end.value + _SPARED_ACTION * spared))
    for plan in running:
        plan.value = log_odds_of(fmean(chances[plan]))
    return sorted(running, key=lambda plan: -plan.value)


def _actions_left(s: State, seat: int) -> int:
    return s.at[ACTIONS_LEFT] if s.at[PHASE] == ACTIONS and s.at[TURN] == seat else 0


def guessed_ends(search: Search, s: State, signs: Signs, guesser: guessing.Guesser) -> Ends:
    guess = cache(lambda nth: guesser.deal(s, signs, nth))
    moves = cache(Node.moves)
    return lambda plan, nth: guessing.follow(search, guess(nth), signs.watcher, moves(plan))
