from playwright.sync_api import expect

from fourcures import Game
from fourcures.server.tables.new_tables import deal_code
from support.browser import accessibility_faults


def test_one_click_starts_a_game_that_can_be_saved_resumed_and_opened(table, page):
    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    table.arrive().press("[data-pass]")
    first, position = table.id, table.game().position()
    page.get_by_role("button", name="Menu").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a save").click()

    page.goto("/")
    resume = page.get_by_role("link", name="Your turn")
    expect(resume).to_be_visible()
    assert accessibility_faults(page) == []
    resume.click()
    assert table.arrive().id == first

    page.go_back()
    page.set_input_files("[type=file]", download.value.path())
    assert table.arrive().id != first
    assert table.game().position() == position


def test_a_bad_file_is_refused_with_its_cause(page):
    page.goto("/")
    text = b"players: [{role: medic}, {role: scientist, city: atlantis}]"
    page.set_input_files("[type=file]", {"name": "a.yaml", "mimeType": "", "buffer": text})
    expect(page.get_by_role("alert")).to_contain_text("atlantis")


def test_the_form_sets_up_what_was_chosen_and_refuses_what_is_forbidden(table, page):
    page.goto("/new")
    page.get_by_role("radio", name="Contagious Purple").check()
    page.get_by_label("Name of player 1").fill("<b>Zoë</b>")
    page.get_by_label("Role of player 1").select_option("scientist")
    page.get_by_label("Role of player 2").select_option("dispatcher")
    expect(page.get_by_role("alert")).to_contain_text("Medic")
    page.get_by_role("radiogroup", name="Players").get_by_label("3").check()
    page.get_by_role("radio", name="Heroic").check()
    page.get_by_text("House rules").click()
    page.get_by_role("button", name="Casual preset").click()
    page.get_by_text("Numbers, seed and undo").click()
    page.get_by_label("Seed").fill(str(2**64 - 1))
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Start the game").click()

    game = table.arrive().game()
    position = game.position()
    assert [player["role"] for player in position["players"]] == [
        "scientist",
        "dispatcher",
        "medic",
    ]
    assert (position["epidemics"], int(game.origin["setup"]["seed"])) == (3, 2**64 - 1)
    assert position["settings"] == {"purple_cubes": 24, "cubes_on_3": 1, "cubes_on_12": 1}
    assert "light-start" in position["options"]
    expect(page.locator("[data-seat=p1]")).to_contain_text("<b>Zoë</b>")


def test_a_missing_table_says_so(page):
    page.goto("/t/nothing-here")
    expect(page.get_by_role("heading")).to_have_text("This table cannot be opened")


def test_a_wrong_number_is_named_as_the_form_names_it(page):
    page.goto("/new")
    page.get_by_text("Numbers, seed and undo").click()
    page.get_by_label("Hand limit", exact=True).fill("2.5")
    expect(page.get_by_role("alert")).to_contain_text("“Hand limit” must be a whole number from 1")
    page.get_by_label("Epidemics", exact=True).fill("")
    page.get_by_text("Numbers, seed and undo").click()
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("“Epidemics” must be a whole number from 1")
    expect(page.get_by_label("Epidemics", exact=True)).to_be_focused()


def test_the_next_set_up_keeps_names_and_drops_invitations(page):
    page.goto("/new?friends")
    page.get_by_label("Name of player 1").fill("Ann")
    expect(page.get_by_label("Who plays seat 2")).to_have_value("open")
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/t/*")
    page.goto("/new")
    expect(page.get_by_label("Name of player 1")).to_have_value("Ann")
    expect(page.get_by_label("Who plays seat 2")).to_have_value("you")


def test_a_second_deal_in_the_same_tab_is_the_one_shown_and_dealt(table, page):
    first = Game.new(seed=1)
    second = Game.new(
        rules="iberia", players=3, seed=2, options=["closed-hands"], settings={"actions": 5}
    )
    page.goto(f"/deal#{deal_code(first)}")
    expect(page.get_by_label("Name of player 2")).to_be_visible()
    page.goto(f"/deal#{deal_code(second)}")
    expect(page.get_by_role("term")).to_have_text(["Closed hands", "Actions a turn"])
    page.get_by_role("button", name="Start the game").click()
    assert table.arrive().game().origin == second.origin


def test_games_of_one_ruleset_can_be_told_apart(page):
    page.request.get("/api/session")
    for setup in ({"roles": ["medic"]}, {"roles": ["dispatcher"], "options": ["closed-hands"]}):
        page.request.post("/api/tables", data={"setup": {"players": 2, **setup}})
    page.goto("/")
    expect(page.get_by_role("listitem")).to_contain_text(["1, Dispatcher", "1, Medic"])
    expect(page.get_by_role("listitem").first).to_contain_text("Closed hands")


def test_the_servers_notice_is_shown_until_it_is_put_away(page):
    def with_notice(route):
        answer = route.fetch()
        route.fulfill(response=answer, json=answer.json() | {"notices": ["It is slow."]})

    page.route("**/api/session", with_notice)
    page.goto("/")
    expect(page.get_by_role("note")).to_have_text("It is slow.")
    page.get_by_role("button", name="Put this notice away").click()
    page.reload()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page.get_by_role("note")).to_have_count(0)
