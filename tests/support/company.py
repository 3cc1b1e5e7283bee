"""Several people at one table, each in a browser context of their own."""

from playwright.sync_api import expect

from support.browser import TablePage


def join(page, table_id, name):
    """Opens the invitation and takes the first open seat."""
    table = TablePage(page).visit(table_id)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Sit here").first.click()
    expect(page.get_by_label("Your name")).to_be_hidden()
    return table


def pair(host_page, guest_page, **new_table):
    """Ann hosts in the first seat, and Bo joins in the second."""
    ann = TablePage(host_page).create(seats=[{"name": "Ann"}, {"holder": "open"}], **new_table)
    bo = join(guest_page, ann.id, "Bo")
    expect(host_page.get_by_role("region", name="Lobby")).to_be_hidden()
    return ann, bo


def button(table, name):
    return table.page.get_by_role("button", name=name, exact=True)


def awaited(table):
    return table.page.locator("[data-awaited]")


def pick_city(table, city):
    """By keyboard, which also reaches a city that a phone has out of view."""
    table.page.locator(f"[data-city={city}]").press("Enter")
