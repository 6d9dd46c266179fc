"""Every page of the desk is accessible, and fits a small phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from games.store.access import keys
from games.store.access.roles import Role
from tests.browser.desk.screens import walk

TOO_WIDE = "() => document.documentElement.scrollWidth > 360"


@pytest.mark.parametrize(("scheme", "text_size"), [("light", 16), ("dark", 32)])
def test_axe_finds_no_fault_and_nothing_scrolls_sideways(new_phone, scheme, text_size):
    page = new_phone(keys.mint(keys.CLUB, Role.ORGANISER), color_scheme=scheme)
    sizes = {"fontSizes": {"standard": text_size}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    for screen in walk(page):
        found = Axe().run(page)
        assert found.violations_count == 0, f"{screen}: {found.generate_report()}"
        assert not page.evaluate(TOO_WIDE), screen
