import re

import pytest
from playwright.sync_api import expect

from fourcures import Game, assist, saves
from support.browser import DESK, PHONE, TABLET, TablePage, accessibility_faults
from support.server import Server
from support.tables import played, position


def test_a_far_city_is_reached_in_one_click_and_undone_in_one(table, page):
    table.create(position=position())
    expect(page.locator("[data-city=london]")).to_have_attribute("data-lit", "go")
    page.hover("[data-city=london]")
    expect(page.locator("[data-arrow]")).to_have_count(3)
    table.press("[data-city=london]")
    assert played(table) == ["drive washington", "drive new-york", "drive london"]
    table.press("[data-tool=undo]")
    assert played(table) == []


def test_a_card_is_not_spent_without_asking(table, page):
    table.create(position=position(["karachi"]))
    page.click("[data-city=karachi]")
    expect(page.locator("[data-route]")).to_contain_text("Spend Karachi")
    assert played(table) == []
    table.press("[data-route]")
    assert played(table) == ["direct karachi"]


def test_the_dispatcher_points_at_another_pawn(table, page):
    table.create(position=position(role="dispatcher"))
    page.click("[data-pawn=p2]")
    table.press("[data-city=miami]")
    assert played(table) == ["drive miami pawn p2"]


def test_a_control_that_is_off_says_why(table, page):
    table.create(position=position())
    treat = page.locator("[data-control=treat]")
    treat.hover(force=True)
    expect(treat).to_have_attribute("title", re.compile("cube"))
    why = treat.get_attribute("title")
    table.press("[data-city=miami]")
    expect(treat).not_to_have_attribute("title", why)
    treat.dispatch_event("click")
    expect(page.locator(".toast")).to_contain_text("cube")


def test_the_table_pauses_for_an_event_and_runs_on(table, page):
    table.create(position=position(other=["airlift"], phase="draw"))
    table.press("[data-advance=next]")
    assert (table.shows("turn"), table.shows("phase")) == ("p1", "infect")
    expect(page.locator("[data-tool=undo]")).to_be_disabled()
    table.press("[data-advance=run]")
    expect(page.locator("main")).to_have_attribute("data-turn", "p2")


def test_undo_past_a_draw_asks_and_marks_the_game(table, page):
    table.create(position=position(phase="draw"), settings={"deep_undo": True})
    table.press("[data-advance=next]")
    page.click("[data-tool=undo]")
    table.press("text=Undo anyway")
    assert played(table) == []
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("dialog .note")).to_have_count(1)


def test_an_epidemic_is_told_step_by_step_and_can_be_skipped(new_page):
    page = new_page(reduced_motion="no-preference")
    start = position(phase="draw", player_deck=["epidemic", "lima", "rest"])
    TablePage(page).create(position=start | {"infection_deck": ["rest", "lagos"]})
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.click("[data-advance=next]")
    page.wait_for_selector("[data-advance=skip]")
    page.clock.run_for(2000)
    expect(page.locator("main[data-turn=p1] [data-banner=epidemic]")).to_be_attached()
    page.click("[data-advance=skip]")
    expect(page.locator("main")).to_have_attribute("data-turn", "p2")
    expect(page.locator("[data-drawn=lagos] [data-cube=yellow]")).to_have_count(3)
    expect(page.get_by_role("log")).to_contain_text("Lagos")


def test_the_dice_are_seen_to_roll(new_page):
    page = new_page(reduced_motion="no-preference")
    start = position(["paris"], ["one-quiet-night"], rules="contagious-purple", dice=[12])
    table = TablePage(page).create(position=start | {"phase": "infect"})
    while table.shows("phase") == "infect":
        table.press("[data-step]")
    page.click("[data-step]")
    page.wait_for_selector("[aria-label='A die showing 6'] >> nth=1")
    expect(page.locator("[data-rolled]")).to_have_text("Rolled 6 and 6")


def test_a_low_roll_of_a_large_die_shows_no_pips(new_page):
    page = new_page(reduced_motion="no-preference")
    steps = {"Weather": {"after": "infect", "do": [{"roll": "1d8", "results": {8: [{"add": 1}]}}]}}
    start = position(packs=[{"pack": 1, "name": "Skies", "steps": steps}], dice=[2], events=[])
    TablePage(page).create(position=start | {"phase": "draw"}).tap("[data-advance]")
    expect(page.locator("[aria-label='A die showing 2'] text").first).to_have_text("2")


def test_closed_hands_at_one_screen(table, page):
    start = position(["paris"], ["osaka"], options=["closed-hands"], events=[], phase="draw")
    table.create(position=start)
    expect(page.locator("[data-card], [data-hand-card]")).to_have_count(0)
    page.click("[data-advance=look]")
    expect(page.locator("[data-card]")).to_have_text(["Paris"])
    table.press("[data-advance=next]")
    expect(page.locator("[data-card], [data-hand-card]")).to_have_count(0)
    page.click("[data-advance=look]")
    expect(page.locator("[data-card]")).to_have_text(["Osaka"])
    for seen_by_p1 in (page.get_by_role("log"), page.locator(".recap")):
        expect(seen_by_p1).not_to_contain_text("Lima")


def test_a_closed_card_is_asked_for_and_offered(table, page):
    table.create(position=position(other=["atlanta"], options=["closed-hands"], events=[]))
    page.click("[data-advance=look]")
    table.press("[data-control=take]")
    page.click("[data-advance=look]")
    expect(page.locator('[data-answer="move:decline"]')).to_be_visible()
    table.press('[data-answer="card:atlanta"]')
    assert played(table) == ["take p2", "offer atlanta"]


def test_cards_are_played_from_the_hand(table, page):
    table.create(position=position(["atlanta"], ["government-grant"]))
    page.click("[data-hand-card=atlanta]")
    page.click('[data-answer="verb:charter"]')
    table.press("[data-city=osaka]")
    page.click("[data-seat=p2] [data-card=government-grant]")
    page.get_by_label("Or pick from a list").select_option(label="Lima")
    table.press("text=Choose")
    assert played(table) == ["charter osaka", "government-grant lima"]


def test_a_bot_takes_its_turn_and_says_why(table, page):
    seats = [{}, {"holder": "bot", "bot": "quick"}]
    table.create(position=position(["airlift"], phase="draw", seed=1), seats=seats)
    table.press("[data-advance=next]")
    page.click("[data-advance=run]")
    expect(page.locator("[data-seat=p2] [data-intent]")).to_be_visible()
    page.click("[data-advance=run]")
    expect(page.locator("main")).to_have_attribute("data-turn", "p1")


def test_odds_and_a_hint_are_drawn_on_the_map(table, page):
    start = position(["paris", "essen", "milan", "london"], cured=["red", "black", "yellow"])
    start["players"][0]["city"] = "chicago"
    table.create(position=start | {"infection_deck": ["madrid", "rest"]})
    page.get_by_role("button", name="Odds").click()
    expect(page.locator("[data-odds=madrid]")).to_be_visible()
    page.click("[data-tool=hint]")
    expect(page.get_by_role("list", name="Plans")).to_contain_text("to win")
    expect(page.locator("[data-arrow]").first).to_be_attached()


def test_a_phone_shows_the_whole_of_a_hint_and_then_zooms_back(new_page):
    page = new_page(viewport=PHONE)
    start = position(["paris", "essen", "milan", "london", "madrid"], stations=["essen"])
    start["players"][0]["city"] = "montreal"
    TablePage(page).create(position=start | {"cured": ["red", "black", "yellow"]})
    goal, pawn = (page.locator(f"[data-city={city}]") for city in ("essen", "montreal"))
    expect(goal).not_to_be_in_viewport()
    close_up = pawn.bounding_box()["width"]
    page.click("[data-tool=hint]")
    expect(goal).to_be_in_viewport()
    expect(pawn).to_be_in_viewport()
    for control in ("[data-control=travel]", "[data-hand-card=paris]"):
        page.click(control, trial=True)
    page.get_by_label("Close the hint").click()
    expect(page.get_by_role("list", name="Plans")).to_be_hidden()
    expect(page.locator("[data-arrow]").first).to_be_attached()
    page.get_by_label("Take the plan off the map").click()
    expect(page.locator("[data-arrow]")).to_have_count(0)
    expect(pawn).to_be_in_viewport()
    assert pawn.bounding_box()["width"] == pytest.approx(close_up, abs=1)


def test_a_turn_by_keyboard_alone(table, page):
    table.create(position=position(cubes={"washington": {"blue": 2}}))
    with table.moving():
        for key in ("m", "ArrowRight", "Enter"):
            page.keyboard.press(key)
    page.focus("[data-control=travel]")
    with table.moving():
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    with table.moving():
        page.keyboard.press("2")
    with table.moving():
        page.keyboard.press("u")
    page.focus("[data-pass]")
    for key in ("Enter", "Space"):
        with table.moving():
            page.keyboard.press(key)
    assert played(table)[:4] == ["drive washington", "treat blue", "pass", "next"]


def test_a_move_made_while_the_server_is_down_arrives(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = new_page(server.url)
        table = TablePage(page).create(position=position())
        table.press("[data-city=miami]")
        server.kill()
        with table.moving():
            page.click("[data-city=bogota]")
            server.start()
        assert played(table) == ["drive miami", "drive bogota"]


@pytest.mark.parametrize(
    ("size", "rules"), [(DESK, "on-the-brink"), (TABLET, "contagious-purple"), (PHONE, "iberia")]
)
def test_the_table_fits_and_passes_axe(new_page, size, rules):
    page = new_page(viewport=size, scenery=True)
    TablePage(page).create(setup={"rules": rules, "players": 5, "seed": 2})
    assert accessibility_faults(page) == []
    for part in ("[data-tracker=deck]", "[data-prompt]", "[data-tool=undo]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("rules", ["on-the-brink", "iberia"])
def test_each_roles_controls_pass_axe(new_page, rules):
    """The names have no digit, which could stand in for a pawn's number in its label."""
    table = TablePage(new_page(viewport=PHONE))
    seats = [{"name": "Ann"}, {"name": "Bo"}]
    [roles] = [it["roles"] for it in assist.catalog()["rulesets"] if it["id"] == rules]
    for role, other in zip(roles, [*roles[1:], roles[0]], strict=True):
        game = Game.new(rules=rules, roles=[role, other], seed=1)
        while game.phase != "actions":
            game.play(game.legal_moves()[0])
        table.create(position=game.position() | {"turn": "p1"}, seats=seats)
        assert accessibility_faults(table.page) == [], role
        table.leave()


def test_the_rules_follow_the_table(table, page):
    table.create(setup={"options": ["light-start"], "settings": {"cure_cards": 3}})
    page.click("nav >> text=Rules")
    for told in ("Light start", "hand in 3 cards", "up to 4 actions"):
        expect(page.get_by_role("dialog")).to_contain_text(told)


@pytest.mark.parametrize("start", [{"position": position()}, {"setup": {"rules": "iberia"}}])
def test_the_end_screen_counts_every_turn(table, page, start):
    game = Game.from_origin(start) if "position" in start else Game.new(**start["setup"], seed=1)
    turns = 0
    while game.result is None:
        moves = game.legal_moves()
        move = next((move for move in moves if move.verb in ("pass", "next")), moves[0])
        turns += move.verb == "pass"
        game.play(move)
    table.create(file=saves.dumps(game))
    expect(page.locator("[data-result] dd").first).to_have_text(str(turns))


def test_the_dialogs_pass_axe(table, page):
    table.create(position=position(player_deck=[], phase="draw", player_discard=["paris"]))
    for opener in (
        "[data-tracker=deck]",
        "nav >> text=Rules",
        "nav >> text=Menu",
        "[data-advance]",
    ):
        page.click(opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        assert accessibility_faults(page) == []
        page.keyboard.press("Escape")
