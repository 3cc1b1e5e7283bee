"""The environments beside PettingZoo's own Connect Four, on one core.

pip install 'fourcures[rl]' pygame-ce && python benchmarks/envs.py

Everyone plays masked random actions and builds every observation, and resets are timed too. The
single environments run in the loops that their libraries document. A game move is one of
`Game.moves`, so picks and waits are timed but not counted. The last column also leaves out each
`next` that the environment played by itself. The contestants take turns, and the median round
counts. It fails if a target is missed.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from pettingzoo.classic.connect_four.connect_four import env as connect_four

import fourcures
from fourcures import envs
from fourcures.envs.discrete import Discrete

ROUNDS, SECONDS, BATCH = 7, 0.2, 256
SINGLE_TARGET, BATCHED_TARGET = 3, 25
STANDARD = {"players": 4, "epidemics": 5}
IBERIA = {"rules": "iberia", **STANDARD}

Contestant = Callable[[], tuple[int, int]]  # plays a little; returns the moves, and those chosen


def counting(sessions: list[Any], play: Callable[[], object]) -> Contestant:
    def contestant() -> tuple[int, int]:
        for session in sessions:
            session.episode.made = session.episode.decided = 0
        play()
        return sum(s.episode.made for s in sessions), sum(s.episode.decided for s in sessions)

    return contestant


def aec_game(env: Any) -> int:
    actions = 0
    env.reset()
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(env.action_space(agent).sample(observation["action_mask"]))
            actions += 1
    return actions


def reference() -> Contestant:
    env = connect_four()
    # The same quick masked sampling as ours, so that the ratio compares environments alone.
    env.unwrapped.action_spaces = {agent: Discrete(7) for agent in env.possible_agents}
    return lambda: (moves := aec_game(env), moves)


def pettingzoo(**setup: Any) -> Contestant:
    env = envs.env(seed=0, **setup)
    return counting([env._session], lambda: aec_game(env))


def team(**setup: Any) -> Contestant:
    env: Any = gymnasium.make("FourCures-v0", seed=0, **setup)

    def play() -> None:
        over = False
        _, info = env.reset()
        while not over:
            *_, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
            over = terminated or truncated

    return counting([env._session], play)


def sample_rows(masks: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """For each row, one of its allowed actions, all equally likely."""
    rows, width = masks.shape
    allowed = np.flatnonzero(masks.view(np.bool_))
    starts = np.searchsorted(allowed, np.arange(rows + 1) * width)
    return allowed[starts[:-1] + (random.random(rows) * np.diff(starts)).astype(int)] % width


def batched(**setup: Any) -> Contestant:
    env: Any = gymnasium.make_vec("FourCures-v0", BATCH, **setup)
    env.reset(seed=0)
    random = np.random.default_rng(0)

    def play() -> None:
        masks = env.action_masks()
        for _ in range(25):
            masks = env.step(sample_rows(masks, random))[4]["action_mask"]

    return counting(env._sessions, play)


def moves_per_second(play: Contestant) -> np.ndarray:
    moves, started = np.zeros(2), time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        moves += play()
    return moves / spent


def main() -> None:
    contestants = [
        ("Connect Four", reference(), 0),
        ("PettingZoo, default set-up", pettingzoo(), SINGLE_TARGET),
        ("PettingZoo, 4 players, Standard", pettingzoo(**STANDARD), SINGLE_TARGET),
        ("PettingZoo, Iberia, 4 players", pettingzoo(**IBERIA), 0),
        ("Gymnasium, default set-up", team(), SINGLE_TARGET),
        (f"Batch of {BATCH}, default set-up", batched(), BATCHED_TARGET),
        (f"Batch of {BATCH}, 4 players, Standard", batched(**STANDARD), BATCHED_TARGET),
        (f"Batch of {BATCH}, Iberia, 4 players", batched(**IBERIA), 0),
    ]
    rounds = [[moves_per_second(play) for _, play, _ in contestants] for _ in range(ROUNDS)]
    print("Four Cures is", "compiled" if fourcures.COMPILED else "interpreted")
    missed = False
    for column, (name, _, target) in enumerate(contestants):
        rate, _ = np.median([rates[column] for rates in rounds], axis=0)
        ratio, chosen = np.median([rates[column] / rates[0] for rates in rounds], axis=0)
        verdict = f"  target {target} x: {'met' if ratio >= target else 'MISSED'}" if target else ""
        print(f"{name:36}{rate:10,.0f} moves/s{ratio:7.1f} x{chosen:7.1f} x chosen{verdict}")
        missed |= bool(ratio < target)
    sys.exit(missed)


if __name__ == "__main__":
    main()
