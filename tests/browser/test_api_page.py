"""The page that shows the API's schema."""

from playwright.sync_api import expect


def test_the_page_lists_the_routes_and_opens_one(page):
    page.goto("/api/")
    page.get_by_text("Record an entry").click()
    expect(page.get_by_text("It had already arrived")).to_be_visible()
