"""Positions with one right answer."""

import pytest

from fourcures import Game, advice, bots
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


def chain_about_to_burst(city, beyond, color, role):
    """No treatment stops the eighth outbreak, but sealing the city off does."""
    return {
        "rules": "contagious-purple",
        "epidemics_drawn": 1,
        "outbreaks": 7,
        "players": [
            {"role": role, "city": city, "hand": ["paris"]},
            {"role": "medic", "city": "moscow", "hand": ["essen"]},
        ],
        "cubes": {name: {color: 3, "purple": 3} for name in (city, beyond)},
        "infection_deck": [[beyond, city], "rest"],
    }


SEALS = [
    chain_about_to_burst("lima", "santiago", "yellow", "scientist"),
    chain_about_to_burst("lima", "santiago", "yellow", "epidemiologist"),
]


@both_bots
@pytest.mark.parametrize("position", SEALS)
def test_a_bot_seals_the_city_that_would_lose_the_game(name, position):
    assert str(bots.make(name, 0).choose(Game.from_position(position))) == "quarantine lima"


def test_the_advisor_seals_it_too():
    best, *others = advice.advise(Game.from_position(SEALS[0]), "p1")
    assert best["moves"] == ["quarantine lima"]
    assert all(other["win_chance"] < best["win_chance"] for other in others)


def test_the_advisor_promises_no_more_than_the_risk_of_this_turn_allows():
    position = SEALS[0] | {"options": ["purple-may-remain"], "cured": ["blue", "black", "red"]}
    curer = {"role": "medic", "hand": ["miami", "bogota", "lagos", "kinshasa", "khartoum"]}
    game = Game.from_position(position | {"players": [position["players"][0], curer]})
    best = advice.advise(game, "p1")[0]
    assert best["reasons"][0].endswith("this plan cuts that to 2%.")
    assert best["win_chance"] == pytest.approx(0.98, abs=0.005)


def asked_for_paris(hand):
    players = [
        {"role": "medic", "city": "paris", "hand": ["essen", "milan", "madrid", "london"]},
        {"role": "dispatcher", "city": "paris", "hand": hand},
    ]
    game, bot = (
        Game.from_position({"players": players, "options": ["closed-hands"]}),
        bots.make("quick"),
    )
    assert str(bot.choose(game, "p1")) == "take p2"
    game.play("take p2")
    return str(bot.choose(game, "p2"))


def test_with_closed_hands_a_bot_asks_for_a_card_and_gets_it_unless_it_is_collected():
    assert asked_for_paris(["paris", "lima"]) == "offer paris"
    assert asked_for_paris(["paris", "chicago", "montreal"]) == "decline"


def test_a_researcher_who_is_asked_hands_over_the_colour_that_the_asker_was_seen_to_collect():
    gifts = ["osaka", "tokyo", "seoul", "manila"]
    players = [
        {"role": "researcher", "city": "atlanta", "hand": [*gifts, "sydney", "paris"]},
        {"role": "medic", "city": "atlanta", "hand": ["lima"]},
    ]
    deck = ["cairo", "lagos", "rest"]
    position = {"players": players, "options": ["closed-hands"], "player_deck": deck}
    game = Game.from_position(position)
    for move in (*(f"give {card} p2" for card in gifts), "end", "take p1"):
        game.play(move)
    assert str(bots.make("quick").choose(game, "p1")) == "offer sydney"
