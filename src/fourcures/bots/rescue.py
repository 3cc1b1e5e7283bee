"""Where a turn may end the game, sampled draws and rolls overrule the network."""

import math
from statistics import fmean

from fourcures.bots.native.futures import Futures
from fourcures.bots.native.lookahead import losses, next_starts
from fourcures.bots.native.search import WIN, Node, Search
from fourcures.bots.network import log_odds_of, win_chance
from fourcures.engine.layout import OUTBREAKS, SUPPLY
from fourcures.engine.state import State

_FIRST_SAMPLES, _WORRYING_LOSSES = 8, 2
_LEADERS, _OTHERS = 30, 60  # the plans that are tried for a loss
_SAFEST, _BEST = 4, 2  # those that are then scored
_LAST_SAMPLES = 24
_TRUST = 0.85


class Rescue:
    """For one seat and turn. It keeps its trials, since the turn's later moves need them again."""

    def __init__(self, search: Search, futures: Futures) -> None:
        self._search = search
        self._futures = futures
        self._losses_by_key: dict[int, int] = {}
        self._chances_by_key: dict[int, float] = {}

    def overruled(self, plans: list[Node]) -> dict[Node, float]:
        """New log-odds for all, best first, if the best often loses at once and another less so."""
        if len(plans) < 2 or abs(plans[0].value) >= WIN or not _precarious(plans[0].state):
            return {}
        if (feared := self._losses(plans[0])) < _WORRYING_LOSSES:
            return {}
        tried = sorted([*plans[:_LEADERS], *_novel(plans)[:_OTHERS]], key=self._losses)
        safer = [plan for plan in tried[:_SAFEST] if self._losses(plan) < feared]
        if not safer:
            return {}
        finalists = {plan: self._value(plan) for plan in (*plans[:_BEST], *safer)}
        values = dict(sorted(finalists.items(), key=lambda pair: -pair[1]))
        rest = [plan for plan in plans if plan not in finalists]
        # The others keep their order, below the plans that were looked at closely.
        lowered = max(rest[0].value - min(values.values()), 0) + math.ulp(WIN) if rest else 0
        return values | {plan: max(plan.value - lowered, -WIN) for plan in rest}

    def _losses(self, plan: Node) -> int:
        # A plan that ends the game has no key.
        if not plan.key or plan.key not in self._losses_by_key:
            self._losses_by_key[plan.key] = losses(self._futures, plan.state, _FIRST_SAMPLES)
        return self._losses_by_key[plan.key]

    def _value(self, plan: Node) -> float:
        if not plan.key or plan.key not in self._chances_by_key:
            starts = next_starts(self._search, [plan.state] * _LAST_SAMPLES, self._futures, 0)
            self._chances_by_key[plan.key] = fmean(win_chance(start.value) for start in starts)
        sampled = self._chances_by_key[plan.key]
        return log_odds_of(_TRUST * sampled + (1 - _TRUST) * win_chance(plan.value))


def _precarious(s: State) -> bool:
    supply = min(s.at[SUPPLY + color] for color in range(s.rules.colors))
    return s.at[OUTBREAKS] + 4 >= s.rules.outbreak_limit or supply <= 8


def _novel(plans: list[Node]) -> list[Node]:
    """Beyond the leaders, the best plan to end with each move that is no travel, in each city."""
    kinds = plans[0].state.rules.edition.kind_of
    found: dict[tuple[int, int], Node] = {}
    for plan in plans[_LEADERS:]:
        if plan.value > -WIN and kinds(plan.move).group != "travel":
            found.setdefault((plan.move, plan.city()), plan)
    # A kind of move with few plans is the likeliest to be one that the network does not know.
    by_kind: dict[int, int] = {}
    ranks = {}
    for plan in found.values():
        ranks[plan] = by_kind[kinds(plan.move).number] = by_kind.get(kinds(plan.move).number, 0) + 1
    return sorted(ranks, key=lambda plan: ranks[plan])
