"""What the table's page does differently in a tournament's game."""

import pytest
from playwright.sync_api import expect

from games.store.access import keys, phones
from games.store.access.models import Key
from games.store.access.roles import Role
from scoring.tournament import clock
from tests.browser.table.scorer import Scorer, hand
from tests.games.store.tournaments.evening import Evening


@pytest.fixture
def evening(server):
    return Evening()


@pytest.fixture
def match(evening):
    return evening.draw()[0]


@pytest.fixture
def scorer(new_phone, evening, match):
    page = new_phone(keys.mint(match.id, Role.TABLE, kind=Key.Kind.PHONE))
    page.goto(f"/games/{evening.game(match).id}")
    return Scorer(page)


@pytest.fixture
def playing(scorer):
    scorer.tap("Start the game")
    return scorer


def test_the_first_screen_says_who_sits_where_and_who_deals(scorer):
    seats = scorer.page.locator(".seating li")
    expect(seats).to_have_count(4)
    expect(seats.filter(has_text="deals")).to_have_count(1)
    scorer.sees("Round 1, table 1")


def test_time_goes_behind_the_unsent_hand_so_that_the_next_is_the_last(playing, evening, match):
    playing.loses_wifi()
    playing.enter_hand(7, side="Rossi")
    evening.do(clock.call_time)
    playing.finds_wifi()
    playing.sees("This hand is the last.")
    playing.waits_until_saved()
    sent = [event.body["entry"]["type"] for event in evening.game(match).events[1:]]
    assert sent == ["hand", "time"]
    expect(playing.button("Undo")).to_be_disabled()

    playing.enter_hand(6, side="Rossi")
    onward = playing.page.get_by_role("link", name="confirm the result")
    expect(onward).to_have_attribute("href", f"/matches/{match.id}")


def test_no_confirmation_is_offered_once_the_next_round_is_drawn(playing, evening, match):
    evening.record(match, hand(11, 0), hand(11, 0))
    playing.page.reload()
    playing.sees("Go on: confirm the result")
    evening.play()
    evening.draw()
    playing.page.reload()
    playing.sees("Go to the match")


def test_an_entry_that_needs_a_referee_says_so_and_calls_one(playing, evening, match):
    evening.record(match, hand(7, 4))
    playing.sees_score(7, 4)
    playing.tap("More", "Declare")
    playing.button("Rossi").first.click()
    playing.tap("Three aces", "Hand 1, just saved")
    playing.sees("This needs a referee")
    playing.tap("Call the referee")
    playing.button("Rossi").first.click()
    playing.tap("Hand 1, just saved", "Call the referee")
    playing.sees("The referee is called")
    assert evening.game(match).game.totals == (7, 4)


def test_a_phone_that_was_shut_out_is_told_and_keeps_its_entry(playing, evening, match):
    playing.loses_wifi()
    playing.enter_hand(7, side="Rossi")
    phones.shut_out(phones.at([match.id]).get())
    playing.finds_wifi()
    playing.sees("This phone can no longer score this game")
    playing.sees("1 entry not sent yet")
    assert evening.game(match).game.version == 0


def test_a_protest_behind_an_unsent_last_hand_holds_the_result(playing, evening, match):
    playing.enter_hand(11, side="Rossi")
    playing.waits_until_saved()
    playing.loses_wifi()
    playing.enter_hand(10, side="Rossi")
    playing.tap("More", "Call the referee")
    expect(playing.sheet).not_to_contain_text("now being played")
    playing.button("Rossi").first.click()
    playing.tap("Call the referee")
    playing.finds_wifi()
    playing.waits_until_saved()
    assert evening.game(match).game.status == "review"


def test_the_hand_chosen_for_a_protest_stays_when_play_goes_on(playing, evening, match):
    playing.enter_hand(7, side="Rossi")
    playing.waits_until_saved()
    playing.tap("More", "Call the referee", "Hand 1, just")
    playing.button("Rossi").first.click()
    evening.record(match, hand(6, 5))
    playing.tap("Carry on", "Call the referee")
    playing.sees("The referee is called")
    assert evening.game(match).game.hands_within_reach[0].findings


@pytest.mark.parametrize(("choice", "number"), [("Hand 2, now", 2), ("Hand 1, just", 1)])
def test_a_protest_between_totals_says_which_hand_it_is_about(
    playing, evening, match, choice, number
):
    playing.enter_hand(7, side="Rossi")
    playing.tap("More", "Call the referee")
    playing.button("Rossi").first.click()
    expect(playing.button("Call the referee")).to_be_disabled()
    playing.tap(choice, "Call the referee")
    playing.sees("The referee is called")
    hands = evening.game(match).game.hands_within_reach
    assert [n for n, each in enumerate(hands, 1) if each.findings] == [number]


def test_a_protest_that_may_have_left_the_phone_is_not_offered_for_undo(playing):
    playing.loses_wifi()
    playing.tap("More", "Call the referee")
    playing.button("Rossi").first.click()
    playing.tap("Call the referee")
    playing.sees("Not sent:")
    expect(playing.button("Undo")).to_be_disabled()
    playing.finds_wifi()
    playing.sees("Saved:")
    expect(playing.button("Undo")).to_be_disabled()
