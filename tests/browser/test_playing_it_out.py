"""Playing it out on a phone: tapping the cards in, doubting, and a long search."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.games.pages.playout.hands import LAST_FOUR, query, whole_hand


def test_four_cards_each_take_nineteen_taps_and_a_doubter_is_answered(page):
    page.goto("/playout")
    for seat in range(4):
        held = LAST_FOUR[f"held{seat}"]
        for start in range(0, len(held), 2):
            page.tap(f".pack [value='{held[start : start + 2]}']")
        if seat == 0:
            page.tap("[data-holder=held1]")
    page.get_by_label("Player 1").first.check()
    page.get_by_role("button", name="Play it out").first.tap()
    expect(page.locator(".verdict")).to_contain_text("are sure of")
    page.get_by_text("Try another card").first.tap()
    page.locator(".holdings a").first.tap()
    expect(page.locator(".doubt")).to_contain_text("Player 1 plays")
    page.go_back()
    page.go_back()
    expect(page.locator(".pack [aria-pressed=true]")).to_have_count(16)


def test_cancelling_a_long_search_ends_its_process(page, server):
    page.goto("/playout" + query(whole_hand(1, seats=3)))
    expect(page.locator("progress")).not_to_have_attribute("value", "0")
    children = psutil.Process(server.process.pid).children(recursive=True)
    (search,) = (each for each in children if "games.pages.playout.jobs" in each.cmdline())
    page.get_by_role("button", name="Cancel").tap()
    expect(page.get_by_text("The search is cancelled.")).to_be_visible()
    search.wait(timeout=15)


@pytest.mark.parametrize("locale", ["it", "en", "fr", "hr"])
def test_five_players_tabs_are_read_whole_on_a_small_phone(new_phone, locale):
    page = new_phone(locale=locale)
    page.goto("/playout?seats=5")
    cut_off = "tabs => tabs.map(tab => tab.scrollWidth > tab.clientWidth)"
    assert page.locator(".holders .who").evaluate_all(cut_off) == [False] * 5
