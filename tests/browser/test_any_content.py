"""The page draws a board, colours and pieces that it has never heard of."""

import json
import random

from playwright.sync_api import expect

from fourcures import Game
from fourcures.packs.random_boards import random_board
from support.browser import accessibility_faults


def island_game(size=24, colors=6):
    board = random_board(random.Random(size), size, colors)
    return Game.new(packs=[{"pack": 1, "name": "Isles", "board": board}], players=2, seed=1)


def kind(name, lies, shape, look="", supply=None):
    blank = {"role": None, "choices": None}
    return {"name": name, "lies": lies, "shape": shape, "look": look, "supply": supply, **blank}


KINDS = {
    "riots": kind("Riot", "city", "counts", "flame", 9),
    "depots": kind("Depot", "city", "set"),
    "tolls": kind("Toll", "link", "set", "flag"),
    "scars": kind("Scar", "seat", "counts", "skull"),
    "studied": kind("Studied", "color", "set"),
    "panic": kind("Panic", "table", "number", "track", 5),
    "funds": kind("Funds", "table", "number", "star"),
}


def with_strange_pieces(status, link):
    status["piece_keys"] += KINDS
    status["supplies"] |= {"riots": 7, "panic": 5}
    status["pieces"] += [
        {"piece": "riots", "count": 2, "city": link[0]},
        {"piece": "depots", "count": 1, "city": link[0]},
        {"piece": "tolls", "count": 1, "link": link},
        {"piece": "scars", "count": 3, "seat": "p2"},
        {"piece": "studied", "count": 1, "color": "green"},
        {"piece": "funds", "count": 4},
    ]


def describe_strange_pieces(page, link):
    """Adds them to what the server says of any table."""

    def catalog(route):
        told = route.fetch().json()
        route.fulfill(json=told | {"pieces": told["pieces"] | KINDS})

    def socket(client):
        def relay(text):
            message = json.loads(text)
            if "status" in message:
                with_strange_pieces(message["status"], link)
            client.send(json.dumps(message))

        client.connect_to_server().on_message(relay)

    page.route("**/api/tables/*/catalog", catalog)
    page.route_web_socket("**/socket*", socket)


def test_a_table_shows_and_plays_them(table, page):
    game = island_game()
    here = game.view(None)["players"][0]["city"]
    there = next(str(move) for move in game.legal_moves() if move.verb == "drive").split()[1]
    describe_strange_pieces(page, [here, there])
    table.create(position=game.position())

    expect(page.locator("[data-city]")).to_have_count(24)
    expect(page.locator("[data-tracker=cures] button")).to_have_count(6)
    assert "Riot \u00d7 2. Depot" in page.get_attribute(f"[data-city={here}]", "aria-label")
    for selector, text in [
        (f"[data-piece=depots][data-on={here}]", "D"),
        ("[data-seat=p2] [data-piece=scars]", "Scar \u00d7 3"),
        ("[data-piece=studied]", "Studied: Green"),
        ("[data-piece=panic]", "Panic: 0 of 5"),
        ("[data-piece=funds]", "Funds \u00d7 4"),
        ("[data-supply=riots]", "Riot: 7 left"),
    ]:
        expect(page.locator(selector)).to_have_text(text)
    expect(page.locator("[data-piece=tolls]")).to_be_visible()
    assert accessibility_faults(page) == []

    table.press(f"[data-city={there}]")
    assert str(table.game().moves[0]) == f"drive {there}"
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("green and orange")


def test_the_editor_keeps_a_files_board_until_it_is_undone(page, tmp_path):
    file = tmp_path / "position.json"
    file.write_text(json.dumps(island_game(12, 2).position()))
    page.goto("/editor")
    for undone in (True, False):
        page.locator("input[type=file]").set_input_files(file)
        expect(page.locator("[data-city]")).to_have_count(12)
        if undone:
            page.get_by_role("button", name="Undo").click()
            expect(page.locator("[data-city]")).to_have_count(48)
    page.reload()
    expect(page.locator("[data-cube]")).not_to_have_count(0)
    page.route("**/preview", lambda route: route.abort())  # clearing needs no server
    page.get_by_role("button", name="Clear", exact=True).click()
    page.click("[data-city=town-3]")
    expect(page.locator("[data-cube]")).to_have_count(1)
    page.unroute("**/preview")
    page.get_by_text("Play on").click()
    page.wait_for_selector("main[data-revision] [data-drawn=town-3] [data-cube]")
