"""Fit the odds in `bots/native/clues.py` to closed-hand games of `quick`, on tuning seeds.

python benchmarks/signs.py [GAMES]

At the start of a turn, the true story of a closed hand is set among stories that were guessed with
today's odds. A logistic regression finds the change in the odds that best picks it out.
"""

import sys
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fourcures import Game, bots
from fourcures.bots.native import clues
from fourcures.bots.native.guessing import stories_of
from fourcures.bots.native.signs import Signs, play_watched
from fourcures.engine.layout import HAND, TURN
from fourcures.engine.moves import code_of
from fourcures.game import referee_of

GUESSES, TRIES_BETWEEN = 15, 400
NEWTON_STEPS = 12
PRIOR = 3.0  # draws the odds of a rare clue towards even
CELLS = clues.KINDS * clues.LEVELS

Array = NDArray[np.float64]


def played(seed: int) -> Game:
    game = Game.new(players=2 + seed % 3, epidemics=6, seed=seed, options=["closed-hands"])
    bot = bots.make("quick", seed)
    while game.result is None:
        game.play(bot.choose(game))
    return game


def tally(noted: list[clues.Clue], hands: list[int]) -> Array:
    cells = [clue.cell(hand) for clue, hand in zip(noted, hands, strict=True)]
    return np.bincount([cell for cell in cells if cell >= 0], minlength=CELLS).astype(float)


def cases_in(game: Game) -> Iterator[list[Array]]:
    """At every third turn of the first seat, for each other hand: its true tally, and guesses."""
    s = referee_of(game).start.copy()
    signs, turns = Signs(s, 0), 0
    truth: dict[clues.Clue, int] = {}
    for number, move in enumerate(game.moves):
        before = s.copy()
        play_watched(s, code_of(move), [signs])
        for seat, trail in enumerate(signs.trails):
            for clue in trail.clues:
                if clue not in truth:
                    at_the_end = clue.kind > clues.KEPT and clue.kind != clues.REFUSED
                    truth[clue] = (s if at_the_end else before).at[HAND + seat]
        own_turn_begins = s.at[TURN] == 0 and before.at[TURN] != 0
        turns += own_turn_begins
        if own_turn_begins and turns % 3 == 0:
            stories, others = stories_of(s, signs, number), signs.trails[1:]
            cases = [[tally(it.clues, [truth[clue] for clue in it.clues])] for it in others]
            for _ in range(GUESSES):
                stories.vary(TRIES_BETWEEN * len(others))
                for nth, trail in enumerate(others):
                    cases[nth].append(tally(trail.clues, stories.at_clues(nth)))
            yield from cases


def fitted(cases: Array) -> tuple[Array, float]:
    """New log-odds, and the nats by which they tell more of a hand than today's do."""
    today, change = np.log(np.ravel(clues.ODDS) / clues.EVEN), np.zeros(CELLS)
    for _ in range(NEWTON_STEPS):
        odds = np.exp(cases @ change - (cases @ change).max(1, keepdims=True))
        shares = odds / odds.sum(1, keepdims=True)
        apart = cases - (shares[..., None] * cases).sum(1, keepdims=True)
        flat = apart.reshape(-1, CELLS)
        slope = apart[:, 0].sum(0) - PRIOR * (today + change) * cases.any((0, 1))
        curve = (flat.T * shares.ravel()) @ flat + PRIOR * np.eye(CELLS)
        change += np.clip(np.linalg.solve(curve, slope), -0.5, 0.5)
    return today + change, float(np.log(shares[:, 0] * (GUESSES + 1)).mean())


def main() -> None:
    games = map(played, range(int(sys.argv[1]) if sys.argv[1:] else 1500))
    log_odds, gain = fitted(np.array([case for game in games for case in cases_in(game)]))
    for row in log_odds.reshape(clues.KINDS, clues.LEVELS):
        print(f"    {tuple(max(round(clues.EVEN * odds), 1) for odds in np.exp(row))},")
    print(f"In these games they tell {gain:.3f} nats more of a hand.")


if __name__ == "__main__":
    main()
