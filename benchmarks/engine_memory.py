"""Peak memory as random games pile up, a new `Game` for each.

python benchmarks/engine_memory.py [GAMES]
"""

import random
import resource
import sys

from fourcures import Game

RULESETS = ("base", "on-the-brink", "contagious-purple", "iberia")


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def main(games: int) -> None:
    choose = random.Random(0).choice
    reports = {games // 100, games // 10, games // 2, games}
    for number in range(1, games + 1):
        game = Game.new(rules=RULESETS[number % 4], players=2 + number % 3, seed=number)
        while moves := game.legal_moves():
            game.play(choose(moves))
        if number in reports:
            print(f"{number:10,} games {peak_megabytes():7.1f} MB", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
