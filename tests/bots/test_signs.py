"""With closed hands a bot remembers what its seat has seen, and nothing else."""

from statistics import fmean

import pytest

from fourcures import Game, IllegalMove, bots
from fourcures.bots.native.guessing import Guesser
from fourcures.bots.searching import signs_in
from fourcures.game import starting_at, state_of
from support.games import stops

DEALS = 200


def table(first_hand, role="medic", top=("lima", "bogota")):
    players = [
        {"role": role, "city": "paris", "hand": first_hand},
        {"role": "scientist", "city": "paris", "hand": ["essen", "milan"]},
        {"role": "dispatcher", "city": "tokyo", "hand": ["osaka", "cairo"]},
    ]
    position = {"players": players, "options": ["closed-hands"], "player_deck": [*top, "rest"]}
    return Game.from_position(position)


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def guesses(game, watcher):
    signs, guesser = signs_in(game, game.seats.index(watcher)), Guesser(7)
    return [starting_at(guesser.deal(state_of(game), signs, nth)) for nth in range(DEALS)]


def belief(game, watcher, holder, card):
    """The share of the watcher's guesses in which the holder has the card."""
    players = [guess.position()["players"] for guess in guesses(game, watcher)]
    return sum(card in each[game.seats.index(holder)]["hand"] for each in players) / DEALS


def test_a_card_that_changed_hands_is_remembered_by_all():
    game = after(table(["paris", "delhi"]), "give paris p2", "drive london", "end", "drive essen")
    assert belief(game, "p1", "p2", "paris") > 0.85
    assert belief(game, "p3", "p2", "paris") > 0.85


def test_a_researchers_card_is_known_only_to_the_two():
    game = after(table(["lagos", "delhi"], "researcher"), "give lagos p2")
    other = after(table(["lagos", "delhi"], "researcher"), "give delhi p2")
    assert belief(game, "p1", "p2", "lagos") > 0.85
    assert signs_in(game, 2).key() == signs_in(other, 2).key()


def test_waiting_in_a_city_suggests_its_card_and_a_refusal_takes_that_back():
    game = after(table(["delhi", "lagos"]), "drive london", "end")
    assert belief(game, "p2", "p1", "london") > 0.3 > 0.15 > belief(game, "p2", "p1", "madrid")
    before = belief(game, "p2", "p1", "london")
    after(game, "drive london", "take p1", "decline")
    assert belief(game, "p2", "p1", "london") < before - 0.15


def cards_of(color, game, watcher, holder):
    """How many the holder has, on average over the watcher's guesses."""
    cities = {city for city, it in game.board()["cities"].items() if it["color"] == color}
    players = [guess.position()["players"] for guess in guesses(game, watcher)]
    return fmean(len(cities & {*each[game.seats.index(holder)]["hand"]}) for each in players)


def test_a_discard_says_that_its_colour_is_not_collected_and_that_a_cured_one_is_gone():
    hand = ["delhi", "lagos", "miami", "santiago", "seoul", "manila", "london"]
    start = table(hand).position() | {"cured": ["red"], "cubes": {"seoul": {"red": 1}}}
    game = after(Game.from_position(start), "pass", "next")
    black, red = (cards_of(color, game, "p2", "p1") for color in ("black", "red"))
    yellow = cards_of("yellow", game, "p2", "p1")
    after(game, "discard delhi", "discard london")
    assert cards_of("black", game, "p2", "p1") < black - 0.8
    assert cards_of("red", game, "p2", "p1") < red
    assert cards_of("yellow", game, "p2", "p1") > yellow + 0.5


def test_with_no_clue_each_unseen_card_is_as_likely_as_another():
    game = Game.new(seed=3, players=2, options=["closed-hands"])
    unseen = {*game.position()["player_deck"], *game.position()["players"][1]["hand"]}
    cities = unseen & {*game.board()["cities"]}
    for color in ("blue", "yellow", "black", "red"):
        own = sum(game.board()["cities"][city]["color"] == color for city in cities)
        share = own / len(unseen - {"epidemic"})
        assert cards_of(color, game, "p1", "p2") == pytest.approx(4 * share, abs=0.2)


def test_a_guess_does_not_depend_on_those_asked_for_before():
    games = [
        after(table(["delhi", "lagos"]), f"drive {city}", "end") for city in ("london", "milan")
    ]
    used = Guesser(7)
    for game in (*games, games[0]):
        s, signs = state_of(game), signs_in(game, 1)
        for nth in (9, 2):
            dealt = [starting_at(it.deal(s, signs, nth)).position() for it in (used, Guesser(7))]
            assert dealt[0] == dealt[1]


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_other_cards_in_the_closed_hands_change_no_move(name):
    games = [table(["paris", "delhi"]), table(["paris", "seoul"], top=("chicago", "miami"))]
    for game in games:
        after(game, "give paris p2", "drive london", "pass", "next")
    assert games[0].view("p2") == games[1].view("p2")
    assert signs_in(games[0], 1).key() == signs_in(games[1], 1).key()
    assert [after(game, "end").turn for game in games] == ["p2", "p2"]
    while games[0].turn == "p2" and games[0].phase == "actions":
        [move] = {bots.make(name, 2).choose(game, "p2") for game in games}
        for game in games:
            game.play(move)


def with_cards_exchanged(game, one, other):
    """The same game, had two cards lain in each other's places. None if a move needed them."""
    swap = {one: other, other: one}
    start = game.rewound(0).position()
    for cards in (start["player_deck"], *(player["hand"] for player in start["players"])):
        cards[:] = [swap.get(card, card) for card in cards]
    twin = Game.from_position(start)
    for move in game.moves:
        words = str(move).split()
        private = move.verb in ("give", "offer")
        try:
            twin.play(" ".join(swap.get(word, word) if private else word for word in words))
        except IllegalMove:
            return None
    return twin


def test_cards_that_passed_unseen_between_others_leave_no_sign():
    roles, compared = ["medic", "researcher", "scientist"], 0
    for seed in range(3):
        game = Game.new(seed=seed, roles=roles, options=["closed-hands"])
        gift = game.position()["players"][1]["hand"][0]
        while game.turn != "p2":
            game.play("end")
        game.play(f"give {gift} p3") if gift in game.board()["cities"] else game.play("pass")
        unseen = [card for card in game.position()["player_deck"] if card in game.board()["cities"]]
        for card in game.position()["players"][2]["hand"]:
            twin = card in game.board()["cities"] and with_cards_exchanged(game, card, unseen[0])
            if twin and twin.view("p1") == game.view("p1"):
                compared += card == gift
                assert signs_in(twin, 0).key() == signs_in(game, 0).key()
    assert compared


@pytest.mark.parametrize(
    "rules",
    [
        *({"rules": rules} for rules in ("base", "on-the-brink", "iberia")),
        *({"packs": [pack]} for pack in ("in-the-lab", "state-of-emergency")),
    ],
)
def test_every_guess_has_the_seats_own_view(rules):
    setup = rules | {"options": ["closed-hands"], "players": 4, "seed": 5}
    for nth, game in enumerate(stops(setup)):
        watcher = nth % 4
        guess = Guesser(nth).deal(state_of(game), signs_in(game, watcher), 0, nth % 3 == 0)
        assert starting_at(guess).view(game.seats[watcher]) == game.view(game.seats[watcher])
