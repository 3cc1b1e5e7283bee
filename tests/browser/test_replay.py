import json

from playwright.sync_api import expect

from fourcures import Game, saves
from support.browser import TablePage, accessibility_faults

# The Scientist could win by walking to Atlanta. Nobody gets another chance: the deck runs out.
LAST_CHANCE = {
    "players": [
        {"role": "scientist", "city": "chicago", "hand": ["paris", "london", "essen", "milan"]},
        {"role": "medic", "city": "sydney"},
    ],
    "cured": ["yellow", "black", "red"],
    "player_deck": ["lima"],
    "epidemics_drawn": 4,
    "infection_deck": ["madrid", "washington", "new-york", "rest"],
}


def open_replay(table, game, query=""):
    table.page.request.get("/api/session")
    made = table.page.request.post("/api/tables", data={"file": json.dumps(saves.to_dict(game))})
    table.page.goto(f"/replay/{made.json()['id']}{query}")
    return table.page


def cubes_drawn(page):
    return page.locator("[data-cube]")


def cubes_after(game, moves):
    return sum(sum(city.values()) for city in game.rewound(moves).position()["cubes"].values())


def test_a_replay_steps_branches_retries_and_shares(table, new_page):
    game = Game.new(roles=["medic", "scientist"], seed=7)
    game.play("drive chicago")
    game.play("end")
    second_turn = len(game.moves)
    game.play("end")
    page = open_replay(table, game)
    pawn = page.locator("[data-standing][data-in=chicago]")

    expect(cubes_drawn(page)).to_have_count(18)
    expect(pawn).to_have_count(0)
    page.get_by_label("Forward a move").click()
    expect(pawn).to_have_count(1)
    expect(page.get_by_role("log")).to_contain_text("Chicago")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.get_by_role("slider")).to_have_value(str(second_turn))
    expect(cubes_drawn(page)).to_have_count(cubes_after(game, second_turn))
    page.wait_for_url(f"**?move={second_turn}")

    page.get_by_role("button", name="Share the deal").click()
    friend = new_page()
    friend.goto(page.get_by_label("Link to the deal").input_value())
    friend.get_by_role("button", name="Start").click()
    assert TablePage(friend).arrive().game().position() == game.rewound(0).position()
    page.keyboard.press("Escape")

    page.get_by_text("Play from here").click()
    assert table.arrive().game().position() == game.rewound(second_turn).position()
    page.go_back()
    page.get_by_role("button", name="Retry the deal").click()
    assert table.arrive().game().position() == game.rewound(0).position()


def test_a_step_animates_an_outbreak_chain(new_page):
    cubes = {"santiago": {"yellow": 3}, "lima": {"yellow": 3}}
    start = {"cubes": cubes, "phase": "infect", "infection_deck": ["santiago", "rest"]}
    game = Game.from_position({"players": [{"role": "medic"}, {"role": "scientist"}], **start})
    game.play("next")
    page = open_replay(TablePage(new_page(reduced_motion="no-preference")), game)
    page.get_by_label("Forward a move").wait_for()
    page.evaluate("""() => {
        window.seen = [];
        new MutationObserver((changes) => changes.flatMap((change) => [...change.addedNodes])
            .forEach((node) => node.dataset?.effect && seen.push(node.dataset.effect))
        ).observe(document.body, {childList: true, subtree: true});
    }""")
    page.get_by_label("Forward a move").click()
    page.wait_for_function("() => seen.length === 5")
    assert page.evaluate("seen") == ["flip", "outbreak", "outbreak", "cube", "cube"]
    expect(cubes_drawn(page)).to_have_count(8)


def test_the_review_finds_a_missed_win(table):
    game = Game.from_position(LAST_CHANCE)
    while game.result is None:
        game.play("end")
    page = open_replay(table, game, "?review&move=1")

    page.get_by_label("Costly decision 1").click()
    expect(page.get_by_role("slider")).to_have_value("0")
    expect(page.get_by_role("region", name="Review")).to_contain_text("Atlanta")
    expect(page.locator("[data-arrow=plan]").first).to_be_attached()
    expect(page.get_by_role("img", name="The chance of winning went")).to_be_visible()
    assert accessibility_faults(page) == []

    page.get_by_text("Replay from there").click()
    assert table.arrive().game().position() == game.rewound(0).position()


def test_a_missing_game_is_explained(page):
    page.goto("/replay/nothing")
    expect(page.get_by_role("heading")).to_have_text("There is no replay to show")
