"""A wrong address leads somewhere."""

from playwright.sync_api import expect


def test_a_missing_page_says_what_to_do_on_a_plain_http_phone(page):
    response = page.goto("/no-such-page")

    assert response.status == 404
    expect(page.get_by_role("heading")).to_have_text("There is nothing here")
    expect(page.get_by_role("link", name="Home")).to_be_visible()
    assert page.evaluate("isSecureContext") is False
