"""The chance of winning after each of a few lines, on the same samples of what is hidden."""

from fourcures.advice.lines import Line
from fourcures.bots.native.lookahead import play_to_chance, value_after
from fourcures.bots.native.search import Effort, Node
from fourcures.bots.planner import search_for, win_chance
from fourcures.engine import chance, flow, sampling
from fourcures.engine.state import State

_FINISHING_EFFORT = Effort(10, 16, 1)
_NEXT_TURN_EFFORT = Effort(6, 8, 1)
_NEXT_TURN_WEIGHT = 0.5
_FEWEST_SAMPLES, _MOST_SAMPLES = 6, 200


def standing(s: State) -> float:
    """The network's chance of winning if the team does no more before the game moves on."""
    node = Node(s, None, 0)
    search_for(s).score([node])
    return win_chance(node.value)


def chances(lines: list[Line], states: int) -> list[float]:
    """The network's word on each line, blended with its word a turn later.

    The lines share a start and a seat. About `states` states are searched in all.
    """
    search = search_for(lines[0].start)
    limit = search.nodes + states
    totals, samples = [0.0] * len(lines), 0
    while samples < _FEWEST_SAMPLES or (search.nodes < limit and samples < _MOST_SAMPLES):
        for index, line in enumerate(lines):
            future = sampling.sample(line.start, line.seat, chance.combine(1, samples))
            for move in line.moves:
                flow.apply(future, move)
            if line.unfinished:
                future = play_to_chance(search, future, _FINISHING_EFFORT)
            now = standing(future)
            later = win_chance(value_after(search, future, _NEXT_TURN_EFFORT, 1))
            totals[index] += now + _NEXT_TURN_WEIGHT * (later - now)
        samples += 1
    return [total / samples for total in totals]
