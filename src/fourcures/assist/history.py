"""The referee's journal of one play, or of a whole game."""

from fourcures.engine.referee import Move
from fourcures.formats import log
from fourcures.game import Game, is_end


def _play_one(game: Game, move: Move) -> list[log.Entry]:
    state = game._state
    words: list[int] = []
    state.journal = words
    try:
        game.play(move)
    finally:
        state.journal = None
    return [log.move_entry(state.rules, move._code), *log.entries(state.rules, words)]


def play(game: Game, move: Move | str) -> list[log.Entry]:
    """Play a move, and return what happened."""
    if not is_end(move):
        return _play_one(game, game.parse(move))
    shadow = game.copy()
    game.play(move)
    steps = game.moves[len(shadow.moves) :]
    return [entry for step in steps for entry in _play_one(shadow, step)]


def journal(game: Game) -> list[list[log.Entry]]:
    """What happened in the set-up, and then in each move."""
    words: list[int] = []
    if game._setup is not None:
        game._setup.deal(words)
    replay = game.rewound(0)
    return [
        log.entries(game._state.rules, words),
        *(_play_one(replay, move) for move in game.moves),
    ]
