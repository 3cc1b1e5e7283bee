"""Typed positions, and what a view knows of them."""

import pytest

from fourcures import Game

TEAM = [{"role": "medic"}, {"role": "scientist"}]


def typed(**keys):
    return Game.from_position({"players": TEAM} | keys)


def test_a_missing_key_takes_its_default():
    position = typed().position()
    assert position["players"][0] == {"role": "medic", "city": "atlanta", "hand": []}
    assert (position["turn"], position["phase"], position["actions_left"]) == ("p1", "actions", 4)
    assert (len(position["player_deck"]), len(position["infection_deck"])) == (57, 48)
    assert typed(rules="on-the-brink", player_discard=["airlift"]).position()["events"] == [
        "airlift"
    ]


def test_keys_and_values_are_read_forgivingly():
    untidy = {
        "Players": [
            {"Role": "Operations Expert", "city": "São Paulo"},
            {"role": "MEDIC", "hand": None},
        ],
        "Player Deck": ["New York", "One Quiet Night", "REST"],
        "cubes": {"Montréal": {"Blue": "2", "red": 0}},
        "epidemics-drawn": 1.0,
    }
    tidy = {
        "players": [{"role": "operations-expert", "city": "sao-paulo"}, {"role": "medic"}],
        "player_deck": ["new-york", "one-quiet-night", "rest"],
        "cubes": {"montreal": {"blue": 2}},
        "epidemics_drawn": 1,
    }
    assert Game.from_position(untidy).position() == Game.from_position(tidy).position()


def test_what_is_already_met_takes_effect():
    assert typed(actions_left=0).phase == "draw"
    assert typed(outbreaks=8).result == "lost-outbreaks"
    assert typed(cured=["blue", "red", "black"], eradicated=["yellow"]).result == "won"
    assert typed(cured=["blue"]).position()["eradicated"] == ["blue"]


def test_a_deck_without_rest_is_exact():
    position = typed(player_deck=["paris", "epidemic"], infection_deck=["lima"]).position()
    assert position["player_deck"] == ["paris", "epidemic"]
    assert [len(position["removed"][deck]) for deck in ("player", "infection")] == [52, 47]


@pytest.mark.parametrize("seed", range(10))
def test_rest_puts_the_epidemics_in_what_remains_of_the_piles(seed):
    cities = typed().view(None)["infection_deck"][0]
    game = typed(seed=seed, epidemics_drawn=2, player_discard=cities[:27])
    deck = game.position()["player_deck"]
    assert [part.count("epidemic") for part in (deck[:4], deck[4:16], deck[16:])] == [0, 1, 1]


def test_a_typed_player_deck_is_hidden_and_the_infection_entries_are_layers():
    layers = ["tokyo", ["paris", "lima"], "rest"]
    game = typed(player_deck=["paris", "epidemic", "rest"], infection_deck=layers)
    other = typed(player_deck=["lima", "rest"], infection_deck=layers, seed=5)
    assert game.view("p1") == other.view("p1")
    assert game.view("p1")["infection_deck"][:2] == [["tokyo"], ["lima", "paris"]]


def test_an_epidemic_makes_a_layer():
    game = typed(
        phase="draw",
        player_deck=["epidemic", "paris", "rest"],
        infection_deck=["rest", "lima"],
        infection_discard=["tokyo"],
    )
    game.play("next")
    game.play("next")
    assert game.view(None)["infection_deck"][0] == ["lima", "tokyo"]


def test_the_troubleshooter_shows_everyone_as_many_cards_as_the_rate():
    game = typed(
        rules="on-the-brink",
        players=[{"role": "medic"}, {"role": "troubleshooter"}],
        phase="infect",
        epidemics_drawn=3,
    )
    game.play("end")
    assert [len(layer) for layer in game.view("p1")["infection_deck"]] == [1, 1, 1, 42]


def test_surveyed_cards_stay_known_until_they_are_drawn():
    players = [{"role": role, "city": "vigo"} for role in ("royal-academy-scientist", "sailor")]
    game = typed(rules="iberia", players=players, player_deck=["leon", "soria", "epidemic", "rest"])
    for move in ("survey", "top soria", "top leon"):
        game.play(move)
    assert game.sample("p2", 1).position()["player_deck"][:3] == ["soria", "leon", "epidemic"]
    game.play("end")
    assert game.view("p2")["player_deck"]["top"] == ["epidemic"]


def test_events_and_strain_cards_picked_at_random_are_unknown():
    game = Game.new(rules="on-the-brink", seed=3, options=["virulent-strain", "closed-hands"])
    view = game.view(None)
    assert (view["events"], view["player_deck"]["unseen_events"]) == ([], 4)
    samples = [game.sample(None, seed).position() for seed in range(30)]
    assert len({event for sample in samples for event in sample["events"]}) == 13
    assert 0 < sum("rate-effect" in sample["player_deck"] for sample in samples) < 30


def test_a_sample_deals_closed_hands_and_the_dice_afresh():
    players = [{"role": "medic", "hand": ["lima"]}, {"role": "scientist", "hand": ["paris"]}]
    game = typed(rules="contagious-purple", options=["closed-hands"], players=players, dice=[12])
    samples = [game.sample("p1", seed).position() for seed in range(10)]
    assert all(s["players"][0]["hand"] == ["lima"] and s["dice"] == [] for s in samples)
    assert len({sample["players"][1]["hand"][0] for sample in samples}) > 5


def test_an_edited_deck_drops_what_was_known_of_it():
    position = Game.new(seed=1).position()
    del position["player_deck"][:3], position["infection_deck"][:3]
    view = Game.from_position(position).view(None)
    assert sum(pile["size"] for pile in view["player_deck"]["piles"]) == 46
    assert len(view["infection_deck"]) == 36
