"""Train a board's network by TD(lambda) self-play, and write its weights."""

import argparse
import random
import time
from collections import Counter
from pathlib import Path

import numpy as np

from fourcures.bots.network import Network, read_weights
from fourcures.bots.training.learner import Learner
from fourcures.bots.training.replay import Replay
from fourcures.bots.training.selfplay import SelfPlay, training_setup
from fourcures.bots.training.start import starting_weights

_GAMES_A_ROUND = 50
_ROUNDS_A_REPORT = 10
_BATCH = 256


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m fourcures.bots.training", description=__doc__)
    parser.add_argument("board", choices=("world", "iberia"))
    parser.add_argument("out", type=Path, help="the .npz file to write, again after each report")
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument(
        "--replay", type=Path, help="an .npz file that keeps the games between runs"
    )
    parser.add_argument("--rate", type=float, default=1e-3, help="falls to a fifth by the end")
    parser.add_argument("--trace", type=float, default=0.75, help="the lambda of TD(lambda)")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    given = _arguments()
    dealer, rng = random.Random(given.seed), np.random.default_rng(given.seed)
    learner = Learner(read_weights(given.start) if given.start else starting_weights(rng))
    player = SelfPlay(Network(learner.average), dealer)
    replay = Replay(500_000)
    if given.replay and given.replay.exists():
        replay.read(given.replay)
    played, won = Counter[str](), Counter[str]()
    rounds = given.games // _GAMES_A_ROUND
    for number in range(1, rounds + 1):
        for _ in range(_GAMES_A_ROUND):
            setup = training_setup(given.board, dealer)
            states, luck, win = player.play(setup)
            replay.add(states, luck, win)
            kind = f"base {setup['epidemics']}" if setup["rules"] == "base" else setup["rules"]
            played[kind] += 1
            won[kind] += win
        places, targets = replay.lesson(
            player.network, min(len(replay) // 2, 24_000), given.trace, rng
        )
        rate = given.rate * (1 - 0.8 * number / rounds)
        for batch in np.array_split(rng.permutation(len(places)), len(places) // _BATCH):
            learner.step(replay.rows(places[batch]), targets[batch], rate)
        player.network = Network(learner.average)
        if number % _ROUNDS_A_REPORT == 0 or number == rounds:
            player.network.save(given.out)
            if given.replay:
                replay.write(given.replay)
            rates = ", ".join(f"{kind} {won[kind] / played[kind]:.0%}" for kind in sorted(played))
            print(
                f"{number * _GAMES_A_ROUND} games, {time.process_time():.0f} s: {rates}", flush=True
            )
            played.clear()
            won.clear()


if __name__ == "__main__":
    main()
