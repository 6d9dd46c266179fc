"""Chromium with what iOS 15.0 lacks taken away."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.scorer import Game

OLD_SCRIPTS = """
for (const name of ["at", "findLast"]) delete Array.prototype[name];
for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
delete window.structuredClone;
"""


def without(page, server, *features):
    def send_styles(route):
        with server.client() as client:
            styles = client.get(route.request.url.removeprefix(server.url)).text
        for feature in features:
            styles = styles.replace(feature, f"{feature}-unknown")
        route.fulfill(body=styles, content_type="text/css")

    page.route("**/*.css", send_styles)


@pytest.fixture
def old_phone(page, server):
    page.add_init_script(OLD_SCRIPTS)
    without(page, server, ":has", "dvh", "@container")
    return page


def test_an_old_phone_scores_and_uses_a_dialog(old_phone, server):
    scorer = Game(server).open(old_phone)
    scorer.enter_hand(7)
    scorer.sees_score(7, 4)

    scorer.tap("More")
    expect(scorer.sheet).to_be_in_viewport(ratio=0.99)
    scorer.tap("Close")

    expect(scorer.sheet).to_be_hidden()
    scorer.enter_hand(6)
    scorer.sees_score(13, 9)
    expect(old_phone.get_by_text("too old")).to_be_hidden()


def test_an_older_phone_is_told_so(page, server):
    without(page, server, "aspect-ratio")

    page.goto("/")

    expect(page.get_by_text("This browser is too old")).to_be_in_viewport()
