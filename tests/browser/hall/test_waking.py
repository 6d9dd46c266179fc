"""A page that comes out of a pocket may be minutes old."""

import pytest
from playwright.sync_api import expect

from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.usefixtures("server")


def test_a_woken_page_that_gets_no_answer_says_so_within_five_seconds(page):
    page.add_init_script(
        "window.EventSource = class extends EventTarget {"
        " constructor() { super(); window.stream = this; } close() {} }"
    )
    page.clock.install()
    page.goto(f"/t/{Evening(2).id}/entrants/1")
    page.evaluate("stream.dispatchEvent(new Event('ping'))")

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.locator("#stale").is_hidden()
    page.clock.fast_forward(5_000)
    assert page.locator("#stale").is_visible()

    page.evaluate("stream.dispatchEvent(new Event('ping'))")
    expect(page.locator("#stale")).to_be_hidden()
