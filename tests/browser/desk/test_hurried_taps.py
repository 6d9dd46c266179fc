"""An organiser in a hurry, on slow wifi: a double tap counts once, and so does Back and Next."""

import pytest
from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role
from games.store.tournaments.models import TournamentRow
from scoring.tournament.plan import Format
from tests.browser.table.scorer import middle_of
from tests.games.store.tournaments.evening import Evening
from tests.scoring.notation import hand


@pytest.fixture
def desk(new_phone):
    return new_phone(keys.mint(keys.CLUB, Role.ORGANISER))


def stop_the_clock(page):
    """So that taps are quick on the slowest machine."""
    page.clock.install(time="2027-01-08T20:00:00")
    page.clock.pause_at("2027-01-08T21:00:00")


def test_double_taps_down_the_list_check_each_entrant_in_once(desk):
    evening = Evening(0)
    evening.enter(3, present=False)
    stop_the_clock(desk)
    desk.route("**/live/**", lambda route: route.abort())  # so only a tap's answer redraws
    desk.goto(f"/desk/{evening.id}/entrants")
    sent = []
    desk.on("request", lambda request: request.method == "POST" and sent.append(request))
    for entrant in (1, 2):
        button = desk.locator(f"#check-{entrant}")
        place = middle_of(button)
        desk.touchscreen.tap(*place)
        expect(button).to_have_text("Present")
        desk.clock.run_for(150)
        desk.touchscreen.tap(*place)
    desk.clock.run_for(500)
    assert (len(sent), len(evening.now.present)) == (2, 2)
    desk.touchscreen.tap(*place)
    expect(button).to_have_text("Check in")


def test_a_second_tap_misses_a_new_page_whose_modules_are_still_on_their_way(desk):
    evening = Evening(4)
    stop_the_clock(desk)
    desk.goto(f"/desk/{evening.id}/")
    x, y = middle_of(desk.get_by_role("button", name="Draw round 1"))
    held = []

    def hold(route):
        held.append(route)

    desk.route("**/site.js", hold)
    desk.touchscreen.tap(x, y)
    expect(desk.get_by_role("button", name="Publish the draw")).to_be_visible()
    is_exposed = "([x, y]) => Boolean(document.elementFromPoint(x, y).closest('main'))"
    assert not desk.evaluate(is_exposed, [x, y])
    assert desk.evaluate(is_exposed, [x, y - 150])
    desk.clock.run_for(500)
    assert desk.evaluate(is_exposed, [x, y])
    held[0].continue_()


def test_starting_a_match_again_says_who_plays_though_its_page_loses_its_stream(desk):
    evening = Evening(4, Format.KNOCKOUT)
    semi, _ = evening.draw()
    evening.play()
    [final] = evening.draw()
    evening.record(final, hand(7, 4))
    evening.score(semi, 15, 21, reason="Sides swapped")
    desk.goto(f"/desk/{evening.id}/matches/{final.id}")
    expect(desk.locator("[data-live]")).to_have_attribute("data-status", "live")
    desk.get_by_text("Start it again").click()
    slow = {"offline": False, "latency": 1500, "downloadThroughput": -1, "uploadThroughput": -1}
    network = desk.context.new_cdp_session(desk)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    desk.locator("[value=doubt]").dblclick()
    desk.wait_for_url(f"**/desk/{evening.id}/", wait_until="commit")
    expect(desk.locator("main > .notice")).to_contain_text(["The bracket has changed: "])
    expect(desk.locator("main")).not_to_contain_text("no longer in the draw")


def test_back_and_next_lead_to_the_same_tournament(desk):
    desk.goto("/desk/new")
    for _ in range(2):
        desk.get_by_label("Name of the tournament").fill("Spring cup")
        desk.get_by_role("button", name="Next: the entrants").click()
        desk.wait_for_url("**/entrants/add")
        desk.go_back()
    assert TournamentRow.objects.count() == 1
