"""The odds, against arithmetic and against games played out on sampled decks."""

from collections import Counter

import pytest

from fourcures import Game, advice, assist
from support.games import RULESETS
from support.puzzles import moments

PLAYERS = [{"role": "scientist"}, {"role": "researcher"}]
LAYER = ["lagos", "tokyo", "paris", "lima", "cairo"]


def odds(**keys):
    position = {"players": PLAYERS, "infection_deck": [LAYER, "rest"]}
    return advice.odds(Game.from_position(position | keys))


def test_a_known_layer_gives_exact_chances():
    found = odds(epidemics_drawn=4, cubes={"lagos": {"yellow": 3}, "kinshasa": {"yellow": 3}})
    assert found["epidemic"] == 0
    assert found["layers"][0] == sorted(LAYER)
    assert found["cities"]["tokyo"] == {"infection": 0.6, "outbreak": 0}
    assert found["cities"]["lagos"]["outbreak"] == found["cities"]["kinshasa"]["outbreak"] == 0.6
    assert found["cities"]["johannesburg"] == {"infection": 0.6, "outbreak": 0}
    assert found["cities"]["osaka"] == {"infection": 0, "outbreak": 0}


def test_the_chance_of_an_epidemic_follows_the_piles():
    game = Game.new(players=2, epidemics=5, seed=1)
    top_pile = game.view(None)["player_deck"]["piles"][0]
    assert advice.odds(game)["epidemic"] == pytest.approx(2 / top_pile["size"], abs=1e-4)
    assert odds(phase="infect")["epidemic"] == 0


def test_roles_and_events_count():
    guard = [{"role": "quarantine-specialist", "city": "kinshasa"}, PLAYERS[0]]
    assert odds(players=guard, phase="infect")["cities"]["lagos"]["infection"] == 0
    holder = [{"role": "medic", "hand": ["one-quiet-night"]}, PLAYERS[0]]
    game = Game.from_position({"players": holder, "phase": "infect"})
    assert any(city["infection"] for city in advice.odds(game)["cities"].values())
    game.play("one-quiet-night")
    assert not any(city["infection"] for city in advice.odds(game)["cities"].values())


def test_nothing_is_at_risk_once_the_game_or_the_deck_is_over():
    for found in (odds(outbreaks=8), odds(player_deck=["epidemic"])):
        assert found["epidemic"] == 0
        assert not any(city["infection"] for city in found["cities"].values())


def rest_of_the_turn(game):
    entries, mover = [], game.turn
    while game.result is None and game.turn == mover:
        moves = game.legal_moves()
        entries += assist.play(
            game, next((m for m in moves if m.verb in ("pass", "next")), moves[0])
        )
    return entries


@pytest.mark.parametrize("rules", RULESETS)
def test_the_odds_match_sampled_decks(rules):
    game = next(game for game in moments(rules, [], seed=4) if game.phase == "actions")
    deals, seen = 300, Counter()
    for seed in range(10_000, 10_000 + deals):
        entries = rest_of_the_turn(game.sample(None, seed))
        seen.update(
            {(e["city"], "infection") for e in entries if e["kind"] in ("cube", "outbreak")}
            | {(e["city"], "outbreak") for e in entries if e["kind"] == "outbreak"}
            | {e["kind"] for e in entries}
        )
    found = advice.odds(game)
    stated = {(c, kind): p for c, city in found["cities"].items() for kind, p in city.items()}
    assert any(stated.values())
    for key, chance in (stated | {"epidemic": found["epidemic"]}).items():
        noise = (chance * (1 - chance) / deals) ** 0.5
        assert seen[key] / deals == pytest.approx(chance, abs=4.5 * noise + 0.01), key


@pytest.mark.parametrize("rules", RULESETS)
def test_the_odds_depend_on_a_spectators_view_alone(rules):
    for game in moments(rules, ["closed-hands"])[:3]:
        assert advice.odds(game.sample(None, 5)) == advice.odds(game)
