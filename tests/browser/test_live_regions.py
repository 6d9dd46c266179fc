"""A live region is redrawn around whatever its reader is doing, and admits when it is stale."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.store.tournaments.evening import Evening
from tests.screens import Game

FORM = '<form method="post" action="/tables/{0}"><input name="score" aria-label="Table {0}"></form>'


def open_region(page, url):
    page.goto("/any-page")
    region = f'<div data-live="{url}"></div>'
    page.locator("main").evaluate("(main, html) => { main.innerHTML = html }", region)
    page.add_script_tag(url="/static/js/live.js", type="module")


def desk(*tables, heading="Round 1"):
    forms = "".join(map(FORM.format, tables))
    return f"<h1>{heading}</h1><details><summary>Terms</summary>Buchholz</details>{forms}"


@pytest.fixture
def feed(page):
    """What the stream answers with. Each answer ends at once, so the page keeps reconnecting."""
    answer = {"status": 200, "html": desk(1, 2, 3)}

    def stream(route):
        body = f"data: {answer['html']}\n\n"
        route.fulfill(status=answer["status"], content_type="text/event-stream", body=body)

    page.route("**/live/stand-in", stream)
    open_region(page, "/live/stand-in")
    return answer


def test_typed_text_focus_and_an_open_panel_survive_a_redraw(page, feed):
    page.get_by_text("Terms").click()
    page.get_by_label("Table 2").fill("21-1")

    feed["html"] = desk(3, 2, heading="Two tables left")

    expect(page.get_by_role("heading")).to_have_text("Two tables left")
    expect(page.get_by_label("Table 1")).to_have_count(0)
    expect(page.get_by_label("Table 3")).to_have_value("")
    expect(page.locator("main details")).to_have_attribute("open", "")
    page.keyboard.type("5")
    expect(page.get_by_label("Table 2")).to_have_value("21-15")


def test_text_that_a_refused_form_came_back_with_survives_a_redraw(page, feed):
    field = page.get_by_label("Table 2")
    field.evaluate("(field) => field.setAttribute('value', 'We had 18')")

    feed["html"] = desk(1, 2, 3, heading="Redrawn")

    expect(page.get_by_role("heading")).to_have_text("Redrawn")
    expect(field).to_have_value("We had 18")


def test_a_page_says_that_it_is_stale_after_a_bad_gateway_and_then_catches_up(page, feed):
    expect(page.get_by_role("heading")).to_have_text("Round 1")
    with page.expect_response(lambda response: response.status == 502):
        feed["status"] = 502
    expect(page.get_by_text("may be out of date")).to_be_visible()

    feed.update(status=200, html=desk(heading="Round 2"))

    expect(page.get_by_role("heading")).to_have_text("Round 2")


def test_a_shared_form_is_sent_with_this_phones_own_token(page, feed):
    own = page.locator("body").get_attribute("hx-headers")

    with page.expect_request("**/tables/2") as sent:
        page.get_by_label("Table 2").press("Enter")

    token = sent.value.post_data_json["csrfmiddlewaretoken"]
    assert f'"{token}"' in own


def test_a_large_tournaments_zipped_standings_stay_live(page, server):
    evening = Evening(64)
    match = evening.draw()[-1]
    with page.expect_response("**/live/hall/*/standings") as stream:
        page.goto(f"/t/{evening.id}/standings")
    assert stream.value.headers["content-encoding"] == "gzip"

    evening.score(match, 21, 4)

    expect(page.locator(".standings li").first).to_contain_text("+17", timeout=15_000)


def test_a_page_goes_stale_when_the_server_dies_and_catches_up_when_it_is_back(page, server):
    with server.client() as client:
        game = Game(client)
    open_region(page, f"/live/game/{game.id}")
    expect(page.locator("main")).to_contain_text(re.compile(r'"version": ?0'))
    expect(page.get_by_text("may be out of date")).to_be_hidden()

    server.kill()
    expect(page.get_by_text("may be out of date")).to_be_visible()
    server.start()
    with server.client() as client:
        game.record_hand(client)

    expect(page.locator("main")).to_contain_text(re.compile(r'"version": ?1'))
    expect(page.get_by_text("may be out of date")).to_be_hidden()
