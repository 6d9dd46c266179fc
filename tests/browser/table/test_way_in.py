"""A phone that is quicker than its page, or that the tournament has left behind."""

import pytest
from playwright.sync_api import expect

from games.reports.tournaments.links import card_path
from games.store.access import phones
from tests.browser.hall.cards import scan
from tests.browser.table.scorer import Game, hand
from tests.games.pages.seating.phones import card_of
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.usefixtures("server")


def test_a_tap_before_the_cards_script_has_loaded_joins(page):
    evening = Evening()
    match, _other = evening.draw()
    page.route("**/seating/card*.js", lambda route: route.abort(), times=1)
    page.goto(card_path(card_of(evening, match)))
    page.get_by_role("button", name="That's us").click()
    expect(page.locator(".dock")).to_be_visible()
    assert phones.at([match.id]).count() == 1


def test_calling_the_referee_after_the_next_draw_says_whom_to_go_to(page):
    evening = Evening()
    match, _other = evening.draw()
    scorer = scan(page, evening, match)
    evening.play()
    scorer.sees("The score was kept on paper.")
    scorer.loses_wifi()
    evening.draw()
    scorer.tap("More", "Call the referee", "Rossi" + str(match.sides[0][0]), "Call the referee")
    scorer.finds_wifi()
    scorer.sees("This needs a referee")
    scorer.tap("Call the referee")
    expect(scorer.sheet).to_contain_text("go to the desk")
    expect(scorer.button("Call the referee")).to_have_count(0)


def test_a_phone_whose_key_a_restore_lost_is_told_to_scan_again_and_carries_on(page):
    evening = Evening()
    match, _other = evening.draw()
    scorer = scan(page, evening, match)
    scorer.sees_score(0, 0)
    scorer.loses_wifi()
    scorer.enter_hand(7, side="Rossi")
    phones.at([match.id]).delete()
    with page.expect_response("**/phone"):
        scorer.finds_wifi()
    scorer.sees("Scan the table's card again")
    scan(page, evening, match).sees("Saved: 4–7")


def test_the_tables_other_phone_is_offered_the_next_game(new_phone, server):
    game = Game(server, *[hand(6, 5)] * 3, hand(5, 6, first=1))
    one, other = game.open(new_phone()), game.open(new_phone(), game.table_key)
    one.tap("Play again")
    one.enter_hand(7)
    other.sees("This table has begun its next game.")
    other.tap("Go on: the next game")
    other.sees_score(7, 4)
