"""Train the network by TD(lambda) self-play, and write its weights."""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean

import numpy as np

from fourcures.bots.network import Network, Weights, read_weights
from fourcures.bots.training.learner import Learner
from fourcures.bots.training.replay import Replay
from fourcures.bots.training.selfplay import Record, SelfPlay
from fourcures.bots.training.setups import MIXES, Setup, pack_setups, training_setups
from fourcures.bots.training.start import starting_weights
from fourcures.packs.pack import pack_argument
from fourcures.plain import backups

_SETUPS_A_ROUND, _GAMES_A_SETUP = 10, 5
_GAMES_A_ROUND = _SETUPS_A_ROUND * _GAMES_A_SETUP
_ROUNDS_A_REPORT = 40
_BATCH = 1024
_FIRST_TRACE = 0.8
_RATE, _TUNING_RATE = 7e-3, 2e-3
_REPLAY_STATES = 3_000_000

Round = list[tuple[str, list[Record]]]
Deal = Callable[[int, random.Random], tuple[str, list[Setup]]]


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m fourcures.bots.training", description=__doc__)
    parser.add_argument("mix", help=f"the games to play: {', '.join(MIXES)}, or a pack")
    parser.add_argument("out", type=Path, help="the .npz file to write, again after each report")
    parser.add_argument("--games", type=int, default=150_000)
    parser.add_argument("--start", type=Path, help="weights to go on from, and to stay near")
    parser.add_argument("--resume", action="store_true", help="go on from OUT's last report")
    parser.add_argument("--replay", type=Path, help="an .npz file that keeps games between runs")
    parser.add_argument("--rate", type=float, help="of learning; it falls to a tenth by the end")
    parser.add_argument("--trace", type=float, default=0.4, help="the last lambda of TD(lambda)")
    parser.add_argument("--lesson", type=int, default=24_000, help="states learnt from in a round")
    parser.add_argument("--workers", type=int, default=2, help="processes that play")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    given.checkpoint = given.out.with_suffix(".checkpoint.npz")
    if given.resume and not given.checkpoint.exists():
        parser.error(f"there is no {given.checkpoint} to resume from")
    try:
        given.deal = _dealer(given.mix)
    except (ValueError, OSError) as error:
        parser.error(f"the games must be {', '.join(MIXES)} or a pack: {error}")
    return given


def _dealer(mix: str) -> Deal:
    if mix in MIXES:
        return partial(training_setups, mix)
    deal = partial(pack_setups, pack_argument(mix))
    deal(1, random.Random(0))  # so that a pack which cannot be dealt is refused at once
    return deal


@cache
def _player() -> SelfPlay:
    return SelfPlay()


def _play(weights: Weights, deal: Deal, seed: str) -> Round:
    dealer = random.Random(seed)
    dealt = [deal(_GAMES_A_SETUP, dealer) for _ in range(_SETUPS_A_ROUND)]
    return [(kind, _player().play(weights, setups)) for kind, setups in dealt]


def _learner(given: argparse.Namespace) -> Learner:
    if given.resume:
        return Learner.read(given.checkpoint)
    if kept := backups.back_up(given.out):
        print(f"{given.out} already existed, so what it held is kept as {kept}.")
    if given.start:
        return Learner(read_weights(given.start), anchored=True)
    return Learner(starting_weights(np.random.default_rng(given.seed)), anchored=False)


def _learn(learner: Learner, replay: Replay, given: argparse.Namespace, rounds: int) -> None:
    learner.rounds += 1
    rng = np.random.default_rng([given.seed, learner.rounds])
    states, done = min(len(replay) // 2, given.lesson), learner.rounds / rounds
    if learner.anchored:
        trace, rate, newest = given.trace, given.rate or _TUNING_RATE, 1.0
    else:
        # A new network's word and play are poor. So at first its targets lean on how the games
        # ended, and its oldest games are left behind.
        trace = given.trace + (_FIRST_TRACE - given.trace) * (1 - done) ** 4
        rate, newest = given.rate or _RATE, 0.75
    places, targets = replay.lesson(Network(learner.average), states, trace, newest, rng)
    rate *= 1 - 0.9 * done
    for batch in np.array_split(rng.permutation(len(places)), max(len(places) // _BATCH, 1)):
        learner.step(replay.rows(places[batch]), targets[batch], rate, len(replay))


def _rate(less_luck: list[float]) -> float:
    """Over a few games, taking luck out can overshoot."""
    return min(max(fmean(less_luck), 0.0), 1.0)


def main() -> None:
    given = _arguments()
    learner, replay = _learner(given), Replay(_REPLAY_STATES)
    if given.replay and given.replay.exists():
        replay.read(given.replay)
    results: dict[str, list[float]] = defaultdict(list)
    rounds, began = given.games // _GAMES_A_ROUND, time.monotonic()
    under_way: list[Future[Round]] = []
    with ProcessPoolExecutor(given.workers) as pool:
        while learner.rounds < rounds:
            weights = {name: array.copy() for name, array in learner.average.items()}
            # They play on while the learner works.
            while len(under_way) < min(given.workers + 1, rounds - learner.rounds):
                seed = f"{given.seed} {learner.rounds + len(under_way)}"
                under_way.append(pool.submit(_play, weights, given.deal, seed))
            for kind, records in under_way.pop(0).result():
                for record in records:
                    replay.add(record)
                    results[kind].append(record.outcome - sum(record.luck))
            _learn(learner, replay, given, rounds)
            if learner.rounds % _ROUNDS_A_REPORT == 0 or learner.rounds == rounds:
                Network(learner.average).save(given.out)
                learner.write(given.checkpoint)
                if given.replay:
                    replay.write(given.replay)
                rates = ", ".join(f"{kind} {_rate(results[kind]):.1%}" for kind in sorted(results))
                games, seconds = learner.rounds * _GAMES_A_ROUND, time.monotonic() - began
                print(f"{games} games, {seconds:.0f} s, won less luck: {rates}", flush=True)
                results.clear()


if __name__ == "__main__":
    main()
