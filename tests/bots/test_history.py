"""Which moves a search leaves out, for what they have brought before."""

import pytest

from fourcures import Game
from fourcures.bots.native.history import History
from fourcures.engine.moves import code_of
from fourcures.game import state_of

BEAM, TRIES = 8, 3


def position(move, city="paris", **more):
    players = [{"role": "scientist", "city": city}, {"role": "medic", "city": "lima"}]
    cubes = {"paris": {"blue": 2}, "madrid": {"blue": 2}}
    game = Game.from_position({"players": players, "cubes": cubes, **more})
    return state_of(game), code_of(game.parse(move))


@pytest.fixture
def history():
    history = History()
    history.start(1, BEAM)
    history.start_wave(1.0)
    return history


def futile(history, s, move, before=0.0):
    return history.is_futile(history.slot(s, move), s, before)


def test_a_move_is_tried_from_a_few_states_of_each_wave(history):
    s, move = position("drive london")
    for _ in range(TRIES):
        assert not futile(history, s, move)
        history.count(history.slot(s, move))
    assert futile(history, *position("drive london", "madrid"))
    history.start_wave(1.0)
    assert not futile(history, s, move)


def test_a_treatment_in_another_city_is_another_move(history):
    for _ in range(TRIES):
        history.count(history.slot(*position("treat blue")))
    assert futile(history, *position("treat blue"))
    assert not futile(history, *position("treat blue", "madrid"))


def test_a_last_action_that_would_fall_short_is_left_out_until_the_next_search(history):
    last = position("treat blue", actions_left=1)
    assert not futile(history, *last)
    history.note(history.slot(*last), 0.0, 0.3)
    assert futile(history, *last, before=0.4)
    assert not futile(history, *last, before=0.6)
    assert not futile(history, *position("treat blue", actions_left=2), before=0.4)
    history.start(2, BEAM)
    history.start_wave(1.0)
    assert not futile(history, *last, before=0.4)


def test_with_every_cure_found_any_last_action_may_win(history):
    last = position(
        "treat blue",
        actions_left=1,
        rules="contagious-purple",
        cured=["blue", "yellow", "black", "red"],
        cubes={"paris": {"blue": 2}, "tokyo": {"purple": 1}},
    )
    history.note(history.slot(*last), 0.0, 0.3)
    assert not futile(history, *last)
