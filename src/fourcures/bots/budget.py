"""How much a bot searches, and where it spends that."""

import math
from dataclasses import dataclass, replace

from fourcures.bots.native.lore import lore_of
from fourcures.bots.native.search import Effort, Node, Search
from fourcures.bots.network import win_chance
from fourcures.engine import cubes, turn
from fourcures.engine.layout import ACTIONS, ACTIONS_LEFT, PHASE, SETUP, TURN
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State

_ACTION_WORTH = 0.2  # in log-odds
_LETDOWN, _SECOND_LOOK = 0.02, 3.5  # a fall in the chance, and the effort that it calls for


@dataclass(frozen=True)
class Budget:
    """Counted in states and samples, never in seconds, so that a game can be repeated."""

    effort: Effort
    last_cure_effort: Effort  # with one cure to go, a win may hide behind poor-looking moves
    rivals: int = 1  # plans that are compared by playing on
    samples: int = 0  # for each of them, at first
    # With closed hands: the guesses that are searched, the plans kept of each, and the guesses on
    # which those are compared.
    searches: int = 3
    kept: int = 8
    deals: int = 32
    least: float = 1  # the share of the effort that a game gets once it is as good as decided

    def effort_for(self, s: State, stakes: float = 1) -> Effort:
        """`stakes` is 1 at an even chance, and 0 at a sure win or loss."""
        if cubes.cures_to_go(s) <= 1:
            return self.last_cure_effort
        return _scaled(self.effort, self.least + (1 - self.least) * stakes)

    def under(self, rules: Rulebook) -> "Budget":
        """A turn in which track can be laid has four times the states, so fewer are sampled."""
        if lore_of(rules).track is None:
            return self
        return replace(self, rivals=math.ceil(self.rivals / 2), samples=math.ceil(self.samples / 2))

    def times(self, factor: float) -> "Budget":
        return replace(
            self,
            effort=_scaled(self.effort, factor),
            last_cure_effort=_scaled(self.last_cure_effort, factor),
            samples=math.ceil(self.samples * factor),
            deals=math.ceil(self.deals * factor),
        )


def _scaled(effort: Effort, factor: float) -> Effort:
    counts = effort.beam, effort.stationary, effort.events
    return Effort(*(math.ceil(int(count) * factor) for count in counts))


def searched(search: Search, s: State, budget: Budget, seats: int, avoid: list[int]) -> list[Node]:
    """Best first. A turn that falls short of what the network expected is searched again."""
    if s.at[PHASE] == SETUP:
        return search.plans(s, budget.effort_for(s), seats, avoid)
    fresh = s.at[PHASE] == ACTIONS and s.at[ACTIONS_LEFT] >= turn.full_actions(s, s.at[TURN])
    root = Node(s, None, 0)
    search.score([root], between_turns=fresh)
    expected = win_chance(root.value + (0 if fresh else _ACTION_WORTH * int(s.at[ACTIONS_LEFT])))
    effort = budget.effort_for(s, 4 * expected * (1 - expected))
    plans = search.plans(s, effort, seats, avoid)
    if fresh and win_chance(plans[0].value) < expected - _LETDOWN:
        return search.plans(s, _scaled(effort, _SECOND_LOOK), seats, avoid)
    return plans
