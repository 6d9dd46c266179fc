"""The public pages keep up by themselves, and leave alone what their reader is doing."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.store.people.models import Person
from scoring.tournament import clock
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.usefixtures("server")


def test_a_search_ignores_accents_and_outlasts_a_draw(page):
    evening = Evening(4)
    Person.objects.filter(name="Anna Rossi3").update(name="Đuro D'Šimić")
    page.goto(f"/t/{evening.id}/players")
    found = page.locator("#players li:visible")

    page.get_by_label("Your surname").fill("verdi")
    expect(page.get_by_text("Nobody of that name")).to_be_visible()
    page.get_by_label("Your surname").fill("dsimic duro")
    evening.draw()

    table = evening.now.matches_of(3)[0].table
    expect(found).to_contain_text([f"Table {table}"])
    expect(found).to_have_count(1)
    found.click()
    expect(page.locator(".call .score")).to_have_text(f"Table {table}")


def test_an_open_row_stays_open_as_it_climbs_the_standings(page):
    evening = Evening(4)
    match, other = evening.draw()
    evening.score(other, 21, 15)
    page.goto(f"/t/{evening.id}/standings")
    row = page.locator(f"#standing-{match.sides[0][0]}")
    row.locator("summary").click()

    evening.score(match, 21, 3)

    expect(row.locator(".place")).to_have_text("1")
    expect(row.get_by_text("Decided the place")).to_be_visible()


def test_an_entrants_page_says_when_it_is_stale_and_catches_up(page):
    evening = Evening(2)
    page.goto(f"/t/{evening.id}/entrants/1")
    expect(page.locator("[data-live]")).to_have_attribute("data-status", "live")

    page.context.set_offline(True)
    expect(page.locator("#stale")).to_be_visible()
    evening.draw()
    page.context.set_offline(False)

    expect(page.locator(".call .score")).to_have_text("Table 1")
    expect(page.locator("#stale")).to_be_hidden()


def test_an_entrants_page_follows_without_asking_for_itself(page):
    evening, asked = Evening(2), []
    page.goto(f"/t/{evening.id}/entrants/1")
    page.on("request", lambda request: asked.append(request.url))

    evening.draw()

    expect(page.locator(".call .score")).to_have_text("Table 1")
    assert page.url not in asked


def test_a_page_says_so_when_the_server_is_behind(page):
    evening = Evening(2)
    # The stream stays open, so that only the server's word can make the page stale.
    page.add_init_script(
        "window.EventSource = class extends EventTarget {"
        " constructor() { super(); window.stream = this; } close() {} }"
    )
    page.goto(f"/t/{evening.id}/entrants/1")

    for event, is_stale in (("behind", True), ("ping", False)):
        page.evaluate("name => stream.dispatchEvent(new Event(name))", event)
        assert page.locator("#stale").is_visible() == is_stale


def test_the_clock_keeps_the_servers_time_on_a_phone_that_is_an_hour_out(page):
    evening = Evening(2)
    evening.draw()
    evening.do(clock.start, timezone.now(), 45)
    page.clock.install(time=timezone.now() + timedelta(hours=1))

    page.goto(f"/t/{evening.id}/")

    expect(page.get_by_role("timer")).to_have_text(re.compile(r"4[45]:\d\d"))
    page.clock.fast_forward("45:00")
    expect(page.get_by_role("timer")).to_have_text("Time is up")
