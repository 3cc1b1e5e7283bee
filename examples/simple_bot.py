"""A bot of your own for the lab. It cures or treats when it can, and otherwise wanders.

cd examples && fourcures simulate --bot simple_bot:SimpleBot
"""

import random

from fourcures import Game, Move


class SimpleBot:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def choose(self, game: Game) -> Move:
        moves = game.legal_moves(game.to_move)
        for verb in ("cure", "treat", "drive"):
            if liked := [move for move in moves if move.verb == verb]:
                return self.random.choice(liked)
        return self.random.choice(moves)
