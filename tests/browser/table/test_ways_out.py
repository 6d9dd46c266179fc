"""Whatever stops a table, its screen has a way on."""

import pytest
from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from scoring.rules import HouseRules
from scoring.tournament.match_plan import Leg, MatchPlan
from tests.browser.table.scorer import Game, Scorer, hand, trick
from tests.games.store.tournaments.evening import Evening

DECLARED = {"type": "declared", "side": 0, "points": 3}
WON = hand(11, 0), hand(11, 0)


def follow(page, name):
    page.get_by_role("link", name=name).click()


def test_a_hand_is_struck_out_with_its_declaration(page, server):
    scorer = Game(server, DECLARED, hand(6, 5), hand(6, 5)).open(page)
    scorer.tap("History")
    scorer.button("Card points").last.click()
    scorer.tap("Strike it out", "Strike this out too")
    expect(scorer.sheet).to_contain_text("Struck out: Anna / Carla 6, Bruno / Dario 5")
    scorer.tap("Save the correction")
    scorer.sees_score(6, 5)


def test_a_missed_hand_of_chiamatre_is_inserted_and_undone_in_one_step(page, server):
    game = Game(server, {"type": "partners", "seats": [0, 1]}, hand(6, 5), rules="chiamatre")
    scorer = game.open(page)
    scorer.tap("History", "Card points", "Insert a missed", "A hand's totals", "Anna", "Carla")
    scorer.key("Anna / Carla", 9)
    scorer.tap("Continue")
    game.record(DECLARED)  # which takes the number that the partners would have had
    scorer.tap("Carry on", "Save the correction")
    scorer.sees_score(15, 8, 14, 7)
    assert [each["partners"] for each in game.state["hands"]] == [[0, 2], [0, 1], None]
    assert game.history[2]["current"] == DECLARED
    scorer.tap("Undo")
    scorer.sees_score(6, 6, 5, 5)
    assert [row["number"] for row in game.history if row["current"]] == [1, 2, 3]


def test_a_correction_that_is_refused_on_arrival_can_be_completed(page, server):
    game = Game(server, hand(6, 5), trick("3D 4D 5D 6D"))
    scorer = game.open(page)
    scorer.tap("History", "Card points")
    scorer.loses_wifi()
    scorer.tap("Strike it out", "Save the correction")
    scorer.finds_wifi()
    scorer.tap("Check the correction", "Anna still dealt", "Save the correction")
    scorer.sees_score(0, 0)


def test_play_again_is_changed_for_both_phones_and_then_cancelled(new_phone, server):
    game = Game(server, *WON)
    one, other = game.open(new_phone()), game.open(new_phone(), game.table_key)
    one.tap("Play again")
    other.tap("Go on: the next game")
    other.sees_score(0, 0)
    one.tap("More")
    follow(one.page, "Change or cancel this game")
    one.page.get_by_text("Briscola, to four deals").click()
    one.page.get_by_role("button", name="Start the game").click()
    other.sees("The table has chosen another game")
    follow(other.page, "Go on: the next game")
    other.sees("Who won the deal?")
    other.tap("More")
    other.sheet.get_by_role("link", name="Change or cancel this game").click()
    other.page.get_by_role("button", name="Cancel this game").click()
    other.sees_score(22, 0)
    one.sees("This game was cancelled")


def test_with_no_connection_the_result_stays_and_says_why(page, server):
    scorer = Game(server, *WON).open(page)
    scorer.loses_wifi()
    for leave in (lambda: scorer.tap("Play again"), lambda: follow(page, "Another game")):
        leave()
        scorer.sees("This needs the connection")
        scorer.tap("Close")
        scorer.sees_score(22, 0)
    scorer.finds_wifi()
    scorer.tap("Play again")
    scorer.sees_score(0, 0)


def test_a_copy_of_the_home_page_says_that_it_is_old(page, server):
    scorer = Game(server).open(page, address=server.address)  # loopback is a secure context
    expect(page.locator("html[data-installed]")).to_have_count(1)
    server.kill()
    try:
        follow(page, "Arbitro")
        scorer.sees("Your games")
        scorer.sees("This page may be out of date")
    finally:
        server.start()
    page.reload()
    expect(page.get_by_text("This page may be out of date")).to_be_hidden()


def test_a_game_that_ends_unsent_says_so_and_is_offered_as_text(page, server):
    scorer = Game(server, hand(7, 4)).open(page)
    scorer.loses_wifi()
    scorer.enter_hand(8)
    expect(page.get_by_text("Do not leave")).to_have_count(0)
    scorer.enter_hand(9)
    scorer.sees("Do not leave with them unsent")
    assert page.get_by_role("textbox").input_value().splitlines()[:3] == [
        "Anna / Carla – Bruno / Dario: 24–9",
        "2. Anna / Carla 8, Bruno / Dario 3",
        "3. Anna / Carla 9, Bruno / Dario 2",
    ]
    scorer.tap("Copy")
    scorer.sees("Copied.")


@pytest.fixture
def best_of_three(new_phone):
    """One phone on game 1, which is over, and one on game 2."""
    evening = Evening(match=MatchPlan((Leg(HouseRules()),) * 3, best_of=True))
    match, scorers = evening.draw()[0], []
    evening.record(match, *WON)
    evening.record(match, hand(6, 5), leg=2)
    for leg in (1, 2):
        page = new_phone(keys.mint(match.id, Role.TABLE, kind=Key.Kind.PHONE))
        page.goto(f"/games/{evening.game(match, leg).id}")
        scorers.append(Scorer(page))
    return scorers


def test_reopening_a_game_warns_of_the_next_which_then_goes_on_by_itself(best_of_three):
    first, second = best_of_three
    second.sees_score(6, 5)
    second.loses_wifi()
    second.enter_hand(7, side="Rossi")
    first.tap("Undo")
    first.sees("The next game of this match has begun")
    first.tap("Undo it anyway")
    first.sees("Undone")
    second.finds_wifi()
    second.sees("An earlier game of this match was reopened")
    second.sees("1 entry not sent yet")
    first.enter_hand(1, side="Rossi")
    second.sees("Saved")
    second.sees_score(10, 12)
