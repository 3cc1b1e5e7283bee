"""A bot is asked at each kind of stop that random play comes to."""

import pytest

from fourcures import Game, advice, bots
from support.games import RULESETS, mixed_setup, stops


def kinds_of_stop(rules, seeds):
    seen = set()
    for seed in seeds:
        for game in stops(mixed_setup(rules, seed)):
            view = game.view(None)
            verbs = frozenset(move.verb for move in game.legal_moves())
            kind = (game.phase, view.get("resume"), verbs)
            if game.result is None and game.phase != "actions" and kind not in seen:
                seen.add(kind)
                yield game


@pytest.mark.parametrize("rules", RULESETS)
def test_each_seat_gets_a_legal_move_or_none(rules):
    bot, asked = bots.make("quick", 0), 0
    for game in kinds_of_stop(rules, range(8)):
        asked += 1
        assert bot.choose(game) in game.legal_moves()
        for seat in game.seats:
            allowed = [*game.legal_moves(seat), *([] if seat == game.to_move else [None])]
            assert bot.choose(game, seat) in allowed
    assert asked > 10


def test_no_event_is_tried_before_every_pawn_is_on_the_board():
    game = Game.new(rules="iberia", players=4, seed=1_000_007)
    for city in ("burgos", "santiago-de-compostela", "vigo"):
        game.play(f"start {city}")
    assert game.phase == "choice"
    assert "government-mobilization" in game.view(None)["players"][3]["hand"]
    assert bots.make("quick", 0).choose(game).verb == "region"
    assert all(len(plan["moves"]) == 1 for plan in advice.advise(game, game.to_move))
