import random

import pytest
from playwright.sync_api import expect

from fourcures import assist


def click_through(table, choose):
    """Plays to the end. The server runs through the stops where nobody could play an event."""
    game = table.game()
    while game.result is None:
        move, played = choose(game), len(game.moves)
        table.play(assist.describe(game, move))
        game = table.game()
        assert str(game.moves[played]) == str(move)
    expect(table.page.locator("[data-result]")).to_contain_text(assist.status(game)["ending"])
    return game.result


def any_verb(seed):
    """Picks a verb first, so that the many flights do not crowd out the rest."""
    chance = random.Random(seed)

    def choose(game):
        moves = game.legal_moves()
        verb = chance.choice(sorted({move.verb for move in moves}))
        return chance.choice([move for move in moves if move.verb == verb])

    return choose


def cure_or_wait(game):
    wanted = ["cure", "pass", "next", "discard"]
    moves = [move for move in game.legal_moves() if move.verb in wanted]
    return min(moves, key=lambda move: wanted.index(move.verb))


def test_a_game_is_won_by_clicking(table):
    table.create(setup={"seed": 5, "epidemics": 2, "settings": {"cure_cards": 2}})
    assert click_through(table, cure_or_wait) == "won"
    expect(table.page.get_by_role("heading", name="You won")).to_be_visible()


@pytest.mark.parametrize(
    ("rules", "options", "seed"),
    [
        ("base", [], 1),
        ("on-the-brink", ["mutation", "virulent-strain"], 10),
        ("contagious-purple", [], 1),
        ("iberia", ["influx-of-patients", "cholera"], 3),
    ],
)
def test_a_game_of_each_ruleset_is_lost_by_clicking(table, rules, options, seed):
    table.create(setup={"rules": rules, "options": options, "epidemics": 7, "seed": seed})
    assert click_through(table, any_verb(seed)).startswith("lost")
