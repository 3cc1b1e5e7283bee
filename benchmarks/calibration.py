"""Check the advisor's chances of winning against outcomes, on the standard mix's reporting seeds.

`quick` plays each game. At a few turns, picked beforehand, the advisor's best plan is followed and
its chance noted. With --own-plans it rates what `quick` did, with its fewest samples and no games
played out: that is a hundred times cheaper, so each fifth of each kind can be told.

The luck of the later draws is taken out of the outcome, which leaves its mean as it is. The
positions of a game are not independent, so the intervals count games.
"""

import argparse
import math
import os
import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from fourcures import Game, advice, bots
from fourcures.advice.chances import chances
from fourcures.advice.lines import trace
from fourcures.bots.luck import is_before_luck, luck_ahead
from fourcures.bots.planner import search_with
from fourcures.engine import sampling
from fourcures.engine.layout import TURN
from fourcures.engine.state import State
from fourcures.game import state_of
from fourcures.lab.suite.tracks import tracks

FIRST_SEED = 1_000_000
LATEST_TURN = 20
FEWEST_GAMES = 10  # for an interval
# Each is dealt with a range of Epidemics, so that low and high chances both occur.
GAMES: dict[str, tuple[dict[str, Any], range]] = {
    "base": ({}, range(5, 9)),
    "closed-hands": ({"options": ["closed-hands"]}, range(3, 7)),
    "mutation": ({"rules": "on-the-brink", "options": ["mutation"]}, range(4, 8)),
    "contagious-purple": ({"rules": "contagious-purple"}, range(2, 6)),
    "iberia": ({"rules": "iberia"}, range(5, 9)),
    "three-actions": ({"settings": {"actions": 3}}, range(4, 7)),
}
UNSEEN, UNSEEN_EPIDEMICS = "unseen-packs", range(6, 10)  # the suite's generated ones


class Trial(NamedTuple):
    seed: int
    stated: float
    won: float


def dealt(seed: int, name: str) -> Game:
    if name == UNSEEN:
        setups = tracks()["generated"].setups
        count = UNSEEN_EPIDEMICS[seed // len(setups) % len(UNSEEN_EPIDEMICS)]
        return replace(setups[seed % len(setups)], epidemics=count).deal(seed)
    setup, epidemics = GAMES[name]
    count = epidemics[seed // 3 % len(epidemics)]
    return Game.new(players=2 + seed % 3, epidemics=count, seed=seed, **setup)


def rated(s: State) -> float:
    """The advisor's chance once the actions are over, from the view of the player who took them."""
    seat = s.at[TURN]
    return chances([trace(sampling.sample(s, seat, 0), seat, [])], states=0)[0]


def trials_of(seed: int, name: str, positions: int, own_plans: bool) -> list[Trial]:
    game, bot = dealt(seed, name), bots.make("quick")
    chance = random.Random(seed)
    asked, turns = chance.sample(range(LATEST_TURN), positions), 0
    noted: list[Trial] = []
    luck = 0.0
    plan: list[str] = []
    while game.result is None:
        if turns in asked and game.phase == "actions" and not own_plans:
            asked.remove(turns)
            best = advice.advise(game, game.turn)[0]
            plan = list(best["moves"])
            noted.append(Trial(seed, best["win_chance"], luck))
        move, s = game.parse(plan.pop(0)) if plan else bot.choose(game), state_of(game)
        assert move is not None
        if move.verb == "next" and is_before_luck(s):
            if turns in asked and game.phase == "draw" and own_plans:
                noted.append(Trial(seed, rated(s), luck))
            luck += luck_ahead(search_with(), s, chance.getrandbits(63))
            turns += game.phase == "draw"
        game.play(move)
    return [each._replace(won=(game.result == "won") - luck + each.won) for each in noted]


def cell(trials: list[Trial]) -> str:
    """Points won over those stated, with the 95% margin and the count of positions."""
    by_game: dict[int, float] = defaultdict(float)
    if len({each.seed for each in trials}) < FEWEST_GAMES:
        return f"too few ({len(trials)})"
    gap = fmean(each.won - each.stated for each in trials)
    for each in trials:
        by_game[each.seed] += each.won - each.stated - gap
    margin = 196 * math.hypot(*by_game.values()) / len(trials)
    return f"{100 * gap:+.0f} ± {margin:.0f} ({len(trials)})"


def row(name: str, trials: list[Trial]) -> str:
    fifths = [[each for each in trials if min(int(5 * each.stated), 4) == n] for n in range(5)]
    return f"| {' | '.join([name, *map(cell, fifths)])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=[*GAMES, UNSEEN], help="all by default")
    parser.add_argument("--games", type=int, default=24, help="of each kind")
    parser.add_argument("--positions", type=int, default=3, help="in each game, at most")
    parser.add_argument("--own-plans", action="store_true")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first; lower, to tune")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    flags = parser.parse_args()
    print("| Stated chance | 0 to 20% | 20 to 40% | 40 to 60% | 60 to 80% | 80 to 100% |")
    print("|---|---|---|---|---|---|")
    everything: list[Trial] = []
    with ProcessPoolExecutor(flags.jobs) as pool:
        for name in flags.kinds:
            play = partial(
                trials_of, name=name, positions=flags.positions, own_plans=flags.own_plans
            )
            games = pool.map(play, range(flags.seed, flags.seed + flags.games))
            trials = [each for game in games for each in game]
            print(row(name, trials), flush=True)
            everything += trials
    print(row("All", everything))


if __name__ == "__main__":
    main()
