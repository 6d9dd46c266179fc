"""A table's evening: from scanning its card to the next round."""

import pytest
from playwright.sync_api import expect

from games.pages.seating.page import REFRESH_SECONDS
from games.reports.tournaments.links import card_path
from games.store.access import keys
from games.store.access.roles import Role
from games.store.tournaments import codes
from scoring.tournament.match import Status
from scoring.tournament.match_plan import MatchPlan
from tests.browser.hall.cards import scan
from tests.browser.table.scorer import Scorer
from tests.games.pages.hall.pages import called
from tests.games.pages.seating.phones import card_of
from tests.games.store.tournaments.evening import Evening
from tests.scoring.tournament.club import BRISCOLA, TO_21, legs_won

pytestmark = pytest.mark.usefixtures("server")


def surname(match, side=0):
    return f"Rossi{match.sides[side][0]}"


def test_a_table_scans_scores_confirms_and_learns_where_it_sits_next(page):
    evening = Evening(4, match=MatchPlan((TO_21, BRISCOLA)))
    page.goto(card_path(codes.table_cards(evening.id, evening.now)[1]))
    expect(page.get_by_text("No match is at this table yet")).to_be_visible()

    match, _other = evening.draw()
    page.get_by_role("button", name="That's us").click()
    for _hand in range(2):
        Scorer(page).enter_hand(11, side=surname(match))
    page.locator(".verdict").get_by_role("link").click()
    page.get_by_role("button", name=called(match.sides[0])).click()
    page.get_by_role("button", name="We confirm the result").click()

    expect(page.get_by_text("The result is confirmed.")).to_be_visible()
    assert legs_won(evening.fresh(match)) == (2, 0)
    evening.play()
    evening.draw()
    table = evening.now.matches_of(match.sides[0][0])[-1].table
    # On SQLite the server is not told of this process's draw, so the page may await its refresh.
    patience = 2000 * REFRESH_SECONDS
    expect(page.locator("#next li").first).to_contain_text(f"Table {table}", timeout=patience)


def test_the_opponents_type_the_code_and_protest_from_their_own_phone(page):
    evening = Evening(2)
    (match,) = evening.draw()
    evening.score(match, 21, 15)

    page.goto("/")
    page.get_by_label("Join a table").fill(card_of(evening, match).code.lower())
    page.get_by_role("button", name="Join").click()
    page.get_by_role("button", name="check the result").click()
    page.get_by_text("Protest: call the referee").click()
    page.get_by_label(surname(match, side=1)).check()
    page.get_by_role("button", name="Call the referee").click()

    expect(page.get_by_text("The referee has been called.")).to_be_visible()
    assert evening.fresh(match).status is Status.DISPUTED


def test_another_phone_carries_on_and_the_desk_can_shut_out_either(new_phone):
    evening = Evening(2)
    (match,) = evening.draw()
    desk = new_phone(keys.mint(keys.CLUB, Role.ORGANISER))
    desk.goto(f"/desk/{evening.id}/matches/{match.id}")
    first = scan(new_phone(), evening, match)
    first.enter_hand(7, side=surname(match))
    first.waits_until_saved()

    second = scan(new_phone(), evening, match)
    second.sees_score(7, 4)
    second.enter_hand(6, side=surname(match))
    first.sees_score(13, 9)
    expect(desk.get_by_role("button", name="Shut out")).to_have_count(2)
    desk.get_by_role("button", name="Shut out").first.click()

    expect(first.page.locator(".dock")).to_have_count(0)
    expect(second.page.locator(".dock")).to_be_visible()
    scan(first.page, evening, match).sees("Waiting for the desk")
    desk.get_by_role("button", name="Let in").click()
    first.page.get_by_role("link", name="Carry on scoring").click()
    first.enter_hand(5, side=surname(match))
    second.sees_score(18, 15)
