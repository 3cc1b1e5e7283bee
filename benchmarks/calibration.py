"""Check the advisor's chances of winning against outcomes, on the standard mix's reporting seeds.

Each seed gives one position: the start of a turn picked at random from a game that `quick` plays.
The advisor's best plan is followed, and a bot plays the rest of the game on fresh deals of what is
hidden. The playouts of a position are not independent, so the intervals count positions.
"""

import argparse
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import fmean, stdev
from typing import NamedTuple

from fourcures import Game, advice, bots

FIRST_SEED = 1_000_000
LATEST_TURN = 20
EDGES = (0, 0.2, 0.4, 0.6, 0.8, 1)


class Trial(NamedTuple):
    stated: float
    won: float  # the share of its playouts
    seconds: float  # of processor time, for the advice


def some_turn(seed: int) -> Game:
    """The turn is picked beforehand: one picked by the game's length would know its future."""
    game = Game.new(players=2 + seed % 3, epidemics=4 + seed // 3 % 3, seed=seed)
    bot = bots.make("quick", seed)
    for _ in range(random.Random(seed).randrange(LATEST_TURN)):
        mover = game.turn
        while game.result is None and game.turn == mover:
            play_one_move(game, bot)
    # Another seed with the same players and Epidemics stands in for a game that is already over.
    return game if game.result is None else some_turn(seed + 9 * FIRST_SEED)


def play_one_move(game: Game, bot: bots.Bot) -> None:
    move = bot.choose(game)
    assert move is not None
    game.play(move)


def trial(seed: int, bot_name: str, playouts: int) -> Trial:
    game = some_turn(seed)
    started = time.process_time()
    plan = advice.advise(game, game.turn)[0]
    seconds = time.process_time() - started
    wins = 0
    for deal in range(playouts):
        future, bot = game.sample(game.turn, seed * playouts + deal), bots.make(bot_name, deal)
        for move in plan["moves"]:
            future.play(move)
        while future.result is None:
            play_one_move(future, bot)
        wins += future.result == "won"
    return Trial(plan["win_chance"], wins / playouts, seconds)


def row(name: str, trials: list[Trial]) -> str:
    gaps = [each.won - each.stated for each in trials]
    margin = f" ± {196 * stdev(gaps) / len(gaps) ** 0.5:.0f}" if len(gaps) > 1 else ""
    stated, won = fmean(each.stated for each in trials), fmean(each.won for each in trials)
    return (
        f"| {name} | {len(trials)} | {stated:.0%} | {won:.0%} | {100 * fmean(gaps):+.0f}{margin} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=54)
    parser.add_argument("--playouts", type=int, default=2, help="for each position")
    parser.add_argument("--bot", choices=("quick", "strong"), default="quick", help="plays them")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    flags = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + flags.positions)
    with ProcessPoolExecutor(flags.jobs) as pool:
        trials = list(pool.map(partial(trial, bot_name=flags.bot, playouts=flags.playouts), seeds))

    print("| Stated chance | Positions | Mean stated | Won | Gap in points, 95% interval |")
    print("|---|---|---|---|---|")
    for low, high in pairwise(EDGES):
        if inside := [t for t in trials if low <= t.stated < high or t.stated == high == 1]:
            print(row(f"{100 * low:.0f} to {high:.0%}", inside))
    print(row("All", trials))
    print(
        f"\n`{flags.bot}` played each position out {flags.playouts} times. Advice took "
        f"{fmean(each.seconds for each in trials):.2f} s of processor time on average."
    )


if __name__ == "__main__":
    main()
