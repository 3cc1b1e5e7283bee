"""Random play in the engine's own loop."""

from mypy_extensions import i64

from fourcures.engine import chance, flow
from fourcures.engine.layout import RESULT
from fourcures.engine.state import State
from fourcures.engine.words import MoveList


def random_games(start: State, count: i64, seed: i64) -> i64:
    """Play games to their end from copies of `start`, and return the steps taken."""
    stream = chance.Stream(seed, chance.BOT)
    legal = MoveList()
    steps: i64 = 0
    for _ in range(count):
        s = start.copy()
        while s.at[RESULT] == 0:
            flow.list_moves(s, legal)
            flow.apply(s, legal.moves[stream.below(legal.size)])
            steps += 1
    return steps


def copy_states(start: State, count: i64) -> State:
    s = start
    for _ in range(count):
        s = s.copy()
    return s
