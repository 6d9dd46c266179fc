"""What holds on every screen: anyone can read and reach it, and it is light to load."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table.scorer import Game, hand
from tests.browser.table.screens import WALKS

TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .some((box) => box.scrollWidth > Math.min(box.clientWidth, 360))"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a.button, a.item, summary")]
    .filter((target) => target.checkVisibility())
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 48)
    .map((target) => target.outerHTML)"""
CONTRAST_ONLY = {"runOnly": ["color-contrast"]}


@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_passes_axe_light_and_dark_and_fits_at_twice_the_text_size(page, server, walk):
    browser, axe = page.context.new_cdp_session(page), Axe()
    for screen in walk(page, server):
        for scheme, options in (("dark", CONTRAST_ONLY), ("light", {})):
            page.emulate_media(color_scheme=scheme)
            found = axe.run(page, options=options)
            assert found.violations_count == 0, f"{screen}: {found.generate_report()}"
        assert page.evaluate(SMALL_TARGETS) == [], screen
        for size in (32, 16):
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            expect(page.locator("html")).to_have_css("font-size", f"{size}px")
            assert not page.evaluate(TOO_WIDE), f"{screen} at {size} px"


def test_all_forty_cards_are_on_a_small_screen_at_once(new_phone, server):
    page = new_phone(viewport={"width": 360, "height": 640})
    Game(server).open(page).tap("More", "Trick by trick")
    pack, dock = page.locator(".pack").bounding_box(), page.locator(".dock").bounding_box()
    assert page.locator(".trick").bounding_box()["y"] >= 0
    assert pack["y"] + pack["height"] <= dock["y"]


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_first_load_is_under_150_kb_and_all_from_the_server(new_phone, server, language):
    game = Game(server, hand(7, 4))
    page = new_phone(game.table_key, locale=language)
    page.goto(f"/games/{game.id}")
    expect(page.locator(".dock")).to_be_visible()
    loads = page.evaluate("performance.getEntries().map((entry) => entry.toJSON())")
    sizes = {load["name"]: load["transferSize"] for load in loads if "transferSize" in load}
    assert any(name.endswith("page.js") and size for name, size in sizes.items())
    assert sum(sizes.values()) < 150_000
    assert all(name.startswith(server.url) for name in sizes)


def test_in_a_secure_context_the_page_reloads_and_scores_with_the_server_down(page, server):
    game = Game(server, hand(7, 4))
    scorer = game.open(page, address=server.address)  # browsers trust loopback as they do HTTPS
    expect(page.locator("html[data-installed]")).to_have_count(1)
    scorer.enter_hand(6)
    scorer.waits_until_saved()

    server.kill()
    try:
        page.reload()
        scorer.sees_score(13, 9)
        scorer.enter_hand(1)
        scorer.sees("1 entry not sent yet")
    finally:
        server.start()
    scorer.sees("Saved:")
    assert game.entries == [hand(7, 4), hand(6, 5), hand(1, 10)]
