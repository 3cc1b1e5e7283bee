"""Nothing that is sent may depend on what its receiver cannot know."""

import json
import random
import re

import pytest

from fourcures import Game
from support.table_client import position, take_step

CLOSED = ["closed-hands"]
SEED = 9_876_543_210_123


def strings_in(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [text for item in value for text in strings_in(item)]
    return [value] if isinstance(value, str) else []


def cards_named_in(message):
    """The values of the fields that hold cards, wherever they are."""
    if isinstance(message, list):
        return {card for item in message for card in cards_named_in(item)}
    if not isinstance(message, dict) or message.get("kind") in ("flip", "shown"):
        return set()
    own = [message.get(key) for key in ("hand", "card", "cards", "spends", "top")]
    return set(strings_in(own)) | cards_named_in(list(message.values()))


@pytest.mark.parametrize(("rules", "seed"), [("base", SEED), ("iberia", SEED + 1)])
def test_a_recorded_closed_hands_game_holds_no_secret(pair, client, rules, seed):
    setup = {"rules": rules, "options": CLOSED, "seed": seed}
    ann, bob = pair(setup=setup)
    watcher = client().join(ann.id)
    clients, chance = {"p1": ann, "p2": bob, None: watcher}, random.Random(1)
    while take_step(list(clients.values()), chance):
        pass

    game, positions, views = Game.new(**setup), [], []
    for move in [*watcher.get("save")["moves"], None]:
        positions.append(game.position())
        views.append({seat: game.view(seat) for seat in clients})
        if move:
            game.play(move)
    assert len(positions) > 30

    for seat, each in clients.items():
        known, checked = {"epidemic"}, 0
        for message in each.received:
            if message["type"] == "table" and message["seed"]:
                break
            assert str(seed) not in json.dumps(message)
            if message["type"] != "state":
                continue
            count = message["move_count"]
            for past in views[: count + 1]:
                known |= cards_named_in(past[seat]["players"]) | set(past[seat]["player_discard"])
                known |= set(past[seat]["infection_discard"]) | set(
                    past[seat]["player_deck"]["top"]
                )
            known |= set(message["status"]["shown"])
            assert message["view"] == views[count][message["viewer"]]
            assert message["viewer"] in (seat, None)
            assert set(message["options"]) <= {seat}
            assert cards_named_in(message) <= known
            checked += 1
        assert checked > 20
        assert each.table["seed"] == str(seed)
        hands = [player["hand"] for player in positions[-1]["players"]]
        assert [player["hand"] for player in each.view["players"]] == hands


def everything_told(ann, bob, watcher):
    """Plays two turns, while Ann and a watcher try every route and a few telling moves."""
    answers = []

    def probe():
        for each in (ann.sync(), watcher.sync()):
            routes = ("replay", "save", "deal", "odds", "moves?seat=p2", "hint?seat=p2")
            answers.extend(each.http("GET", route).text for route in routes)
        for move in ("take atlanta p2", "airlift p1 paris", "one-quiet-night", "direct paris"):
            for seat in ("p1", "p2"):
                answers.append(ann.ask("play", seat=seat, moves=[move]))
        answers.append(ann.ask("look", seat="p2"))

    for mover in (ann, bob):
        mover.play("drive miami")
        probe()
        mover.do("undo").play("pass", "next")
        probe()
        for each in (ann, bob):
            each.sync().do("continue", whole_turn=True)
    for each in (ann, watcher):
        answers.append(each.sync().received)
    return re.sub(rf'{ann.id}|"time": [\d.]+', "", json.dumps(answers))


def test_games_that_differ_only_in_secrets_are_told_alike(pair, client):
    told = []
    for seed, hand, draws in [
        (1, ["atlanta", "airlift"], ["cairo", "one-quiet-night"]),
        (2, ["paris", "essen"], ["milan", "delhi"]),
    ]:
        deck = ["lima", "lagos", *draws, "rest"]
        deal = position(["bogota"], hand, options=CLOSED, seed=seed, player_deck=deck)
        ann, bob = pair(position=deal)
        told.append(everything_told(ann, bob, client().join(ann.id)))
        assert ann.awaited == {"p1": "turn"}
    assert told[0] == told[1]


def hands(client):
    return [player["hand"] for player in client.view["players"]]


def test_one_screen_shows_one_closed_hand_at_a_time(client):
    me = client().create(position=position(["paris"], ["essen"], options=CLOSED))
    assert (hands(me), me.state["options"]) == ([None, None], {})
    assert hands(me.do("look", seat="p1")) == [["paris"], None]
    me.play("pass", "next")
    assert "lima" in cards_named_in(me.log)
    me.do("continue", whole_turn=True)
    assert (me.state["viewer"], hands(me)) == (None, [None, None])
    assert hands(me.do("look", seat="p2")) == [None, ["essen"]]
    assert not {"lima", "paris"} & cards_named_in(me.log)


def test_no_hand_is_shown_before_the_game_starts(client):
    deal = position(["paris"], options=CLOSED)
    me = client().create(position=deal, seats=[{}, {"holder": "open"}])
    assert hands(me) == [None, None]
    assert me.http("GET", "moves?seat=p1").status_code == 409


def test_a_request_names_its_card_only_to_those_concerned(pair, client):
    deal = position(["paris"], roles=("researcher", "medic"), options=CLOSED)
    ann, bob = pair(position=deal)
    ann.play("give paris p2")
    assert "Paris" in bob.sync().state["request"]["text"]
    watcher = client().join(ann.id)
    assert "Paris" not in watcher.state["request"]["text"]
    bob.do("answer", request=bob.state["request"]["id"], agree=True)
    assert "paris" not in json.dumps(watcher.sync().log).lower()
