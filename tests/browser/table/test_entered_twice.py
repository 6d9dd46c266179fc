"""Two phones at one table that enter the same thing."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.scorer import ALL_TO_THE_LEADER, Game, hand, trick
from tests.scoring.notation import claim, correct, napoletana


@pytest.mark.parametrize(("answer", "times"), [("Once", 1), ("Twice", 2)])
def test_the_same_declaration_within_moments_is_asked_about(new_phone, server, answer, times):
    game = Game(server)
    one, other = game.open(new_phone()), game.open(new_phone())
    one.loses_wifi()
    for scorer in (one, other):
        scorer.tap("+3 declared by Anna")
    other.sees("Saved")
    one.finds_wifi()
    expect(one.button("Twice")).to_contain_text("The score is 6–0.")
    one.tap(answer)
    for scorer in (one, other):
        scorer.sees_score(3 * times, 0)
        scorer.sees("Saved")
    assert game.state["version"] == times


def test_twice_is_not_offered_for_what_can_only_have_happened_once(page, server):
    game = Game(server, hand(11, 0))
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.enter_hand(10)
    game.record(hand(10, 1))
    scorer.finds_wifi()
    scorer.sees("It can count only once")
    expect(scorer.button("Twice")).to_have_count(0)
    scorer.tap("Once")
    scorer.sees("Anna / Carla win")


def test_a_pair_that_is_unanswered_stays_open_when_the_game_moves(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.enter_hand(7)
    game.record(hand(7, 4))
    scorer.finds_wifi()
    scorer.sees("once or twice?")
    game.record(hand(2, 9))
    expect(page.locator("[aria-checked=mixed]")).to_have_count(3)


def test_leaving_out_either_copy_of_a_trick_keeps_the_hand_in_order(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("More", "Trick by trick")
    page.clock.set_system_time("2001-01-01T20:00:00")
    scorer.loses_wifi()
    scorer.play(ALL_TO_THE_LEADER[0] + ALL_TO_THE_LEADER[1])
    page.clock.set_system_time("2001-01-01T20:05:00")
    game.record(trick(ALL_TO_THE_LEADER[0]))
    scorer.finds_wifi()
    page.get_by_role("checkbox", name="The other phone").click()
    page.get_by_role("checkbox", name="This phone").last.click()
    scorer.tap("Accept")
    scorer.sees("Anna takes it")
    assert [each["cards"] for each in game.state["hands"][0]["tricks"]] == ALL_TO_THE_LEADER[:2]


def test_piles_that_the_other_phone_has_given_cannot_be_overwritten_unseen(page, server):
    game = Game(server, hand(10, 1, 0), hand(7, 2, 2), claim(0, 0, 0), seats=3)
    scorer = game.open(page)
    scorer.tap("Count the piles")
    game.record(correct({3: {**claim(0, 0, 0), "cannot_say": True}}))
    expect(scorer.sheet).to_contain_text("What you began was not saved.")
    expect(scorer.button("Carry on")).to_have_count(0)


def test_a_declaration_that_the_other_phone_has_made_is_not_offered(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("More", "Declare", "Anna")
    game.record(napoletana(0, "C"))
    scorer.tap("Carry on")
    expect(scorer.button("Napoletana in")).to_have_count(3)


def test_a_final_score_is_kept_while_the_other_phone_saves_a_hand(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("More", "Final score from paper")
    scorer.sheet.get_by_label("Anna / Carla").fill("21")
    scorer.sheet.get_by_label("Bruno / Dario").fill("12")
    game.record(hand(6, 5))
    scorer.tap("Carry on", "Save the final score")
    scorer.sees_score(21, 12)
