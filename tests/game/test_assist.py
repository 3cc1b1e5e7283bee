"""What the front ends are told: descriptions, controls, routes and the log."""

import json
import random
import re

import pytest

from fourcures import Game, assist
from support.games import RULESETS, finished, mixed_setup, pick, stops

NAMES = {"p1": "Ana", "p2": "Ben"}


def world(one, other=None, **keys):
    return Game.from_position({"players": [one, other or {"role": "researcher"}]} | keys)


def described(game, text):
    return assist.describe(game, game.parse(text))


def told(game, move, seats=None, names=NAMES):
    return [e["text"] for e in assist.narrate(assist.play(game, move), seats, names) if e["text"]]


def test_describe():
    game = world({"role": "dispatcher", "hand": ["paris", "airlift"]})
    assert described(game, "direct paris pawn p2") == {
        "text": "direct paris pawn p2",
        "verb": "direct",
        "seat": "p1",
        "label": "Fly p2 direct to Paris",
        "kind": "travel",
        "args": [
            {"name": "city", "kind": "city", "value": "paris"},
            {"name": "pawn", "kind": "seat", "value": "p2"},
        ],
        "pawn": "p2",
        "to": "paris",
        "spends": ["paris"],
        "consent": ["p2"],
    }
    own = described(game, "airlift p1 lima")
    assert (own["kind"], own["spends"], own["consent"]) == ("event", ["airlift"], [])


def test_controls_say_why_they_are_off():
    game = world({"role": "medic"}, {"role": "researcher", "hand": ["airlift"]})
    why = {seat: {c["verb"]: c["why"] for c in assist.controls(game, seat)} for seat in game.seats}
    assert (why["p1"]["drive"], why["p1"]["treat"]) == (None, "There is no cube in your city.")
    assert (why["p2"]["drive"], why["p2"]["airlift"]) == ("It is p1's turn.", None)


def test_routes_give_the_free_way_first_and_then_shorter_ones():
    game = world({"role": "medic", "hand": ["london"]})
    routes = assist.routes(game, "p1")["p1"]
    assert [(way["actions"], way["spends"]) for way in routes["london"]] == [
        (3, []),
        (1, ["london"]),
    ]
    assert routes["milan"][0]["actions"] == 3
    assert "atlanta" not in routes
    assert routes["delhi"][0]["moves"][-1] == "charter delhi"
    assert assist.routes(game, "p2") == {}


@pytest.mark.parametrize("rules", RULESETS)
def test_controls_labels_and_routes_agree_with_the_legal_moves(rules):
    chance = random.Random(0)
    for game in (game for seed in range(4) for game in stops(mixed_setup(rules, seed))):
        seat = chance.choice(game.seats)
        verbs = {move.verb for move in game.legal_moves(seat)}
        controls = assist.controls(game, seat)
        assert all(control["enabled"] == (control["why"] is None) for control in controls)
        if game.phase not in ("choice", "setup"):
            assert {c["verb"] for c in controls if c["enabled"]} == verbs - {"discard"}
        if game.result is None:
            description = assist.describe(game, pick(game, chance))
            assert not re.search(r"[{}\[\]|]", description["label"])
            json.dumps([description, assist.status(game)])
        if chance.random() < 0.1:
            for pawn, cities in assist.routes(game, game.turn).items():
                for city, ways in list(cities.items())[::5]:
                    check_route(game.copy(), pawn, city, chance.choice(ways))


def check_route(game, pawn, city, route):
    before = game.position()
    for move in route["moves"]:
        game.play(move)
    after = game.position()
    assert after["players"][int(pawn[1]) - 1]["city"] == city
    assert before["actions_left"] - after["actions_left"] == route["actions"]
    assert sorted(after["player_discard"][len(before["player_discard"]) :]) == route["spends"]


def test_the_log_tells_an_epidemic():
    game = world(
        {"role": "medic"},
        phase="draw",
        cubes={"santiago": {"yellow": 1}},
        player_deck=["epidemic", "paris", "rest"],
        infection_deck=["rest", "santiago"],
    )
    assert told(game, "next") == [
        "Ana draws Epidemic.",
        "Ana draws Paris.",
        "Epidemic! The infection rate is 2.",
        "From the bottom of the Infection deck: Santiago.",
        "Santiago gets 2 yellow cubes.",
        "Outbreak of yellow in Santiago! The marker moves to 1.",
        "Lima gets a yellow cube from Santiago.",
    ]


def test_the_log_says_what_stopped_a_cube_and_what_a_strain_card_does():
    game = world(
        {"role": "quarantine-specialist"},
        rules="on-the-brink",
        options=["virulent-strain"],
        phase="draw",
        strain="red",
        player_deck=["unacceptable-loss", "paris", "rest"],
        infection_deck=["rest", "miami"],
    )
    assert told(game, "next")[-2:] == [
        "The Quarantine Specialist keeps 3 yellow cubes out of Miami.",
        "Unacceptable Loss: Four strain cubes leave the supply for good.",
    ]


def test_a_name_is_never_read_as_a_template():
    name = "{city} [x] run(s)"
    assert told(world({"role": "medic"}), "drive miami", names={"p1": name}) == [
        f"{name} drives to Miami."
    ]


def test_with_closed_hands_only_those_concerned_are_told_a_card():
    players = [{"role": "researcher", "hand": ["lima"]}, {"role": "medic"}, {"role": "scientist"}]
    game = Game.from_position(
        {
            "options": ["closed-hands"],
            "players": players,
            "player_deck": ["paris", "airlift", "rest"],
        }
    )
    entries = [
        entry for move in ("give lima p2", "pass", "next") for entry in assist.play(game, move)
    ]

    def cards_told(seats):
        text = json.dumps(assist.narrate(entries, seats, NAMES)).lower()
        return [card for card in ("lima", "paris", "airlift") if card in text]

    assert cards_told(None) == cards_told(["p1"]) == ["lima", "paris", "airlift"]
    assert cards_told(["p2"]) == ["lima"]
    assert cards_told(["p3"]) == cards_told([]) == []


@pytest.mark.parametrize("rules", RULESETS)
def test_the_journal_accounts_for_every_cube_and_shows_a_spectator_no_held_card(rules):
    for seed in range(8):
        setup = mixed_setup(rules, seed)
        game = finished(setup | {"options": sorted({*setup["options"], "closed-hands"})})
        entries = assist.narrate([e for group in assist.journal(game) for e in group], [], NAMES)
        board = {}
        for entry in entries:
            assert not re.search(r"[{}\[\]|]", entry["text"])
            assert not any(key.startswith("_") for key in entry)
            changes = {
                "cube": {entry.get("city"): 1},
                "remove": {entry.get("city"): -entry.get("count", 0)},
                "cube-moved": {entry.get("from"): -1, entry.get("to"): 1},
            }
            for city, change in changes.get(entry["kind"], {}).items():
                board[city, entry["color"]] = board.get((city, entry["color"]), 0) + change
            if entry["kind"] in ("draw", "hand-over") and entry["card"]:
                assert assist.catalog()["cards"][entry["card"]]["kind"] != "event"
        cubes = game.position()["cubes"]
        assert {place: count for place, count in board.items() if count} == {
            (city, color): count for city in cubes for color, count in cubes[city].items()
        }
        assert entries[-1]["result"] == game.result


def test_only_a_hidden_card_ends_free_undo():
    game = world({"role": "medic", "hand": ["forecast"]})
    moves = ("drive miami", "pass", "forecast")
    assert [assist.reveals(assist.play(game, move)) for move in moves] == [False, False, True]


def test_a_quiet_night_is_in_view_and_leaves_no_infection_to_come():
    game = world({"role": "medic", "hand": ["one-quiet-night"]}, phase="infect")
    assert (assist.status(game)["infections_left"], assist.could_interrupt(game)) == (2, ["p1"])
    game.play("one-quiet-night")
    status = assist.status(game)
    assert (status["infections_left"], assist.could_interrupt(game)) == (0, [])
    assert [effect["id"] for effect in status["lasting"]] == ["one-quiet-night"]


def test_the_ending_names_the_colour_that_ran_out():
    players = [{"role": "medic"}, {"role": "scientist"}]
    position = {"players": players, "phase": "infect", "settings": {"cubes": 3}}
    deck = {"cubes": {"paris": {"blue": 3}}, "infection_deck": ["essen", "rest"]}
    game = Game.from_position(position | deck)
    game.play("next")
    assert assist.status(game)["ending"].startswith("A blue cube had to be placed")


def test_a_preset_stands_for_its_options():
    for preset in assist.catalog()["presets"]:
        by_name = Game.new(seed=1, options=[preset["id"].upper()])
        assert by_name.position() == Game.new(seed=1, options=preset["options"]).position()


def test_the_catalog_tells_which_strain_cards_stay_in_play():
    cards = assist.catalog()["cards"]
    assert cards["slippery-slope"]["lasting_strain"]
    assert not cards["hidden-pocket"]["lasting_strain"]
    assert not cards["airlift"]["lasting_strain"]
