"""An Italian phone in somebody's hand, and what must hold on every screen that it shows."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

WIDTH = "() => document.documentElement.scrollWidth"


class Phone:
    def __init__(self, page):
        self.page = page
        self.settings = page.context.new_cdp_session(page)

    def press(self, *names):
        """Buttons, links and folds, each found by a part of its name."""
        page = self.page
        for name in names:
            button, link = (page.get_by_role(role, name=name) for role in ("button", "link"))
            button.or_(link).or_(page.locator("summary", has_text=name)).first.click()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def inspect(self, screen, text):
        """Once it shows this text, axe finds no fault, and it fits at twice the text size."""
        self.sees(text)
        self.page.wait_for_load_state()
        found = Axe().run(self.page)
        assert found.violations_count == 0, f"{screen}: {found.generate_report()}"
        for size in (32, 16):
            self.set_text_size(size)
            assert self.page.evaluate(WIDTH) <= self.page.viewport_size["width"], (screen, size)

    def set_text_size(self, pixels):
        self.settings.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        expect(self.page.locator("html")).to_have_css("font-size", f"{pixels}px")
