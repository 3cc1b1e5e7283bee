"""Choosing among close plans by playing on past the next hidden cards, on the same samples.

The network errs in ways that last for a turn or so. How far its word changes as the game goes on,
over what luck explains, is therefore a correction to it.
"""

import math
from dataclasses import dataclass, field
from statistics import fmean

from fourcures.bots.closed_hands import Ends
from fourcures.bots.native.futures import Futures
from fourcures.bots.native.lookahead import next_starts
from fourcures.bots.native.search import Effort, Node, Search
from fourcures.bots.network import win_chance
from fourcures.engine import chance
from fourcures.engine.layout import TURN

_NEXT_TURN_EFFORT = Effort(5, 10, 1)
_MOST_SAMPLES = 20
_FINALISTS = 3  # so few plans are followed for a second turn
# The draw and the Infect step hold most of the noise and cost little, so they are sampled more.
_DRAWS_FOR_EACH_TURN = 4
# How far each correction is trusted, and the samples at which it has half of that weight.
_DRAW_WEIGHT, _HALF_DRAWS = 0.9, 12
_TURN_WEIGHT, _HALF_TURNS = 0.85, 3
_SECOND_WEIGHT, _HALF_SECONDS = 0.6, 5
_CLOSED_TURN_WEIGHT = 0.35  # the search of the next turn sees hands that its player will not


@dataclass
class _Trials:
    """Of one plan: what each step adds to its chance, by sample."""

    draws: list[float] = field(default_factory=list)
    turns: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    starts: list[Node] = field(default_factory=list)  # of the next turn
    turn_ends: list[Node] = field(default_factory=list)


class Foresight:
    """For one seat and turn. It keeps its trials, since the turn's later moves need them again."""

    def __init__(self, search: Search, seat: int, seed: int) -> None:
        self._search = search
        self._seat, self._seed = seat, seed
        # Plans are made on samples, so the hands that stay are guessed ones.
        self._futures = Futures(seat, seed, keeps_hands=True)
        self._trials: dict[int, _Trials] = {}

    def best(self, plans: list[Node], samples: int, ends: Ends | None = None) -> Node:
        """Drop the poorer half and double the samples, until the rest agree on the first move."""
        stakes = win_chance(plans[0].value) * win_chance(-plans[0].value)
        share = min(8 * stakes + 0.1, 1)
        # With closed hands each move brings new guesses.
        trials = {
            p: _Trials() if ends else self._trials.setdefault(p.key, _Trials()) for p in plans
        }
        while len({tuple(plan.moves()[:1]) for plan in plans}) > 1:
            count = math.ceil(share * min(samples, _MOST_SAMPLES))
            chances = {plan: self._chance(plan, trials[plan], count, ends) for plan in plans}
            if len(plans) <= _FINALISTS and not ends:
                chances = {p: chances[p] + self._second_turn(trials[p], count) for p in plans}
            plans = sorted(plans, key=lambda plan: -chances[plan])[: (len(plans) + 1) // 2]
            samples *= 2
        return plans[0]

    def _chance(self, plan: Node, trials: _Trials, samples: int, ends: Ends | None) -> float:
        draws, known = samples * _DRAWS_FOR_EACH_TURN, len(trials.draws)
        states = [ends(plan, nth) if ends else plan.state for nth in range(known, draws)]
        before = [Node(s, None, 0) for s in states]
        self._search.score(before)
        after = next_starts(self._search, states, self._futures, known)
        trials.draws += map(_gain, before, after)
        trials.starts += after[: max(_MOST_SAMPLES - known, 0)]
        for start in trials.starts[len(trials.turns) : samples]:
            trials.turn_ends.append(self._played(start))
            trials.turns.append(_gain(start, trials.turn_ends[-1]))
        by_draws = _DRAW_WEIGHT * sum(trials.draws[:draws]) / (draws + _HALF_DRAWS)
        by_turns = sum(trials.turns[:samples]) / (samples + _HALF_TURNS)
        weight = _CLOSED_TURN_WEIGHT if ends else _TURN_WEIGHT
        return win_chance(plan.value) + by_draws + weight * by_turns

    def _second_turn(self, trials: _Trials, samples: int) -> float:
        for nth in range(len(trials.seconds), samples):
            end = trials.turn_ends[nth]
            futures = Futures(self._seat, chance.combine(self._seed, nth))
            starts = next_starts(self._search, [end.state] * _DRAWS_FOR_EACH_TURN, futures, 0)
            by_draws = fmean(_gain(end, start) for start in starts)
            trials.seconds.append(by_draws + _gain(starts[0], self._played(starts[0])))
        return _SECOND_WEIGHT * sum(trials.seconds[:samples]) / (samples + _HALF_SECONDS)

    def _played(self, start: Node) -> Node:
        s = start.state
        seats = 1 << s.at[TURN] if s.rules.closed_hands else (1 << s.rules.players) - 1
        return self._search.plans(s, _NEXT_TURN_EFFORT, seats, [])[0]


def _gain(before: Node, after: Node) -> float:
    return win_chance(after.value) - win_chance(before.value)
