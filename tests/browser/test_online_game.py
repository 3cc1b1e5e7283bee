"""Three people play one game from the lobby to its end, and everything goes wrong on the way."""

import signal
from itertools import count

import pytest
from playwright.sync_api import expect

from fourcures import Game, saves
from support.browser import PHONE, TablePage
from support.company import awaited, button, join, pick_city
from support.server import Server

SETUP = {
    "players": 3,
    "epidemics": 7,
    "roles": ["dispatcher", "medic", "scientist"],
    "events": ["one-quiet-night"],
    "settings": {"outbreak_limit": 4},
}


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as server:
        yield server


def deal_with_a_quiet_night_for_p2():
    for seed in count():
        position = Game.new(seed=seed, **SETUP).position()
        if position["turn"] == "p1" and "one-quiet-night" in position["players"][1]["hand"]:
            return SETUP | {"seed": seed}


def all_show(tables, revision):
    for table in tables:
        expect(table.page.locator("main")).to_have_attribute("data-revision", str(revision))


def ask_to_move(dispatcher, name, city):
    dispatcher.page.get_by_label(f"Move {name}'s pawn").click()
    pick_city(dispatcher, city)


def do_nothing_to_the_end(tables):
    """Whoever is called passes, draws or discards."""
    plain = "[data-pass], [data-advance=next], [data-answer^='move:discard']"
    latest = tables[0]
    while not latest.page.is_visible("[data-result]"):
        all_show(tables, latest.shows("revision"))
        latest = next(table for table in tables if table.page.title().startswith("●"))
        if latest.page.is_visible("[data-answer^='card:'] >> nth=0"):
            latest.tap("[data-answer^='card:'] >> nth=0")
        latest.press(f":is({plain}) >> nth=0")


def test_three_browsers_play_a_whole_game(new_page, own_server):
    seats = [{"name": "Ann"}, {"holder": "open"}, {"holder": "open"}]
    ann = TablePage(new_page(own_server.url))
    ann.create(setup=deal_with_a_quiet_night_for_p2(), seats=seats)
    bo = join(new_page(own_server.url), ann.id, "Bo")
    cy = join(new_page(own_server.url, viewport=PHONE), ann.id, "Cy")
    everyone = [ann, bo, cy]
    expect(awaited(ann)).to_have_text("Your turn")
    expect(awaited(cy)).to_have_text("Waiting for Ann")

    # A consent: declined, and then given.
    ask_to_move(ann, "Cy", "miami")
    expect(awaited(bo)).to_have_text("Waiting for Cy to answer")
    button(cy, "Decline").click()
    expect(ann.page.locator("[data-bubbles]")).to_contain_text("Cy declined")
    ask_to_move(ann, "Cy", "chicago")
    expect(cy.page.get_by_role("alertdialog")).to_contain_text("Chicago")
    with ann.moving():
        button(cy, "Agree").click()
    expect(bo.page.locator("[data-standing=p3]")).to_have_attribute("data-in", "chicago")

    # A disconnect: the game goes on without Cy, who finds it up to date.
    cy.page.goto("about:blank")
    expect(ann.page.get_by_role("img", name="Away")).to_be_visible()
    button(ann, "Move Ann's pawn, number 1").click()
    with ann.moving():
        pick_city(ann, "washington")
    cy.visit(ann.id)
    expect(cy.page.locator("[data-recap]")).to_be_visible()
    expect(cy.page.locator("[data-standing=p1]")).to_have_attribute("data-in", "washington")

    # A crash: a move made while the server is down arrives once it is back.
    own_server.kill()
    with ann.moving():
        pick_city(ann, "new-york")
        own_server.start()
    revision = int(ann.shows("revision"))
    all_show(everyone, revision)

    # Two simultaneous moves: the frozen server finds both waiting, and takes one.
    bo.page.click("[data-hand-card=one-quiet-night]")
    own_server.process.send_signal(signal.SIGSTOP)
    try:
        pick_city(ann, "london")
        bo.page.click("[data-answer]")
    finally:
        own_server.process.send_signal(signal.SIGCONT)
    all_show(everyone, revision + 1)
    ann_won = ann.page.get_attribute("[data-standing=p1]", "data-in") == "london"
    expect((bo if ann_won else ann).page.get_by_text("The game moved on")).to_be_visible()
    with ann.moving():
        # An event that was being chosen outlasts another's move.
        bo.tap("[data-answer]") if ann_won else pick_city(ann, "london")

    do_nothing_to_the_end(everyone)
    game = saves.loads(cy.page.request.get(f"/api/tables/{ann.id}/save").body()).game
    opening = [str(move) for move in game.moves[:5]]
    assert opening[1:3] == ["drive washington", "drive new-york"]
    assert sorted(opening[3:]) == ["drive london", "one-quiet-night"]
    for table in everyone:
        expect(table.page.locator("[data-result]")).to_have_attribute("data-result", game.result)
