"""Positions with one right answer."""

import pytest

from fourcures import Game, bots
from support.puzzles import RESCUES, WINS

both_bots = pytest.mark.parametrize("name", ["quick", "strong"])


def play_the_turn(position, name, seat_by_seat=False):
    game, bot = Game.from_position(position), bots.make(name, 0)
    while game.result is None and game.turn == "p1":
        if seat_by_seat:
            game.play(bot.choose(game, "p2") or bot.choose(game, "p1"))
        else:
            game.play(bot.choose(game))
    return game


@both_bots
@pytest.mark.parametrize("seat_by_seat", [False, True])
@pytest.mark.parametrize("puzzle", WINS)
def test_a_bot_finds_the_win(name, puzzle, seat_by_seat):
    position, key_move = WINS[puzzle]
    game = play_the_turn(position, name, seat_by_seat)
    assert game.result == "won"
    assert key_move in map(str, game.moves)


@both_bots
@pytest.mark.parametrize("puzzle", RESCUES)
def test_a_bot_prevents_the_eighth_outbreak(name, puzzle):
    idle = Game.from_position(RESCUES[puzzle])
    idle.play("end")
    assert idle.result == "lost-outbreaks"
    assert play_the_turn(RESCUES[puzzle], name).result is None


@both_bots
def test_a_bot_plays_the_saving_event_at_the_last_moment(name):
    position = RESCUES["with an event"] | {"phase": "infect", "actions_left": 0}
    assert play_the_turn(position, name).result is None


@both_bots
def test_a_bot_avoids_a_move_that_was_declined(name):
    game = Game.from_position(WINS["a trade"][0])
    game.play("drive chicago")
    bot = bots.make(name, 0)
    assert str(bot.choose(game, "p1")) == "take chicago p2"
    assert str(bot.choose(game, "p1", avoid={"take chicago p2"})) != "take chicago p2"
