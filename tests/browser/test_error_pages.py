"""A wrong address leads somewhere, and a request that fails says why."""

from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role
from games.store.people.models import Person


def test_a_missing_page_says_what_to_do_on_a_plain_http_phone(page):
    response = page.goto("/no-such-page")

    assert response.status == 404
    expect(page.get_by_role("heading")).to_have_text("There is nothing here")
    expect(page.get_by_role("link", name="Home")).to_be_visible()
    assert page.evaluate("isSecureContext") is False


def test_a_failed_request_in_the_background_names_its_cause_until_one_succeeds(new_phone):
    Person.objects.create(name="Luc Roy", member=True)
    page = new_phone(keys.mint(keys.CLUB, Role.ORGANISER))
    page.goto("/club/members")
    search, banner = page.get_by_label("Find a name"), page.locator("#stale")
    cookies = page.context.cookies()

    page.context.set_offline(True)
    search.fill("a")
    expect(banner).to_be_visible()
    expect(banner).to_contain_text("No connection")

    page.context.set_offline(False)
    page.context.clear_cookies()
    search.fill("b")
    expect(banner).to_have_text("This page is for the organiser")

    page.context.add_cookies(cookies)
    search.fill("c")
    expect(banner).to_be_hidden()
