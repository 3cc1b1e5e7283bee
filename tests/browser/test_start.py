from playwright.sync_api import expect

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
    assert (position["epidemics"], int(game.origin["setup"]["seed"])) == (6, 2**64 - 1)
    assert "light-start" in position["options"]
    expect(page.locator("[data-seat=p1]")).to_contain_text("<b>Zoë</b>")


def test_a_missing_table_says_so(page):
    page.goto("/t/nothing-here")
    expect(page.get_by_role("heading")).to_have_text("This table cannot be opened")
