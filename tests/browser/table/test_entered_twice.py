"""Two phones at one table that enter the same thing."""

from playwright.sync_api import expect

from tests.browser.table.scorer import ALL_TO_THE_LEADER, Game, hand, trick
from tests.scoring.notation import claim, correct, napoletana


def test_leaving_out_either_copy_of_a_trick_keeps_the_hand_in_order(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("Trick by trick")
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
    scorer.tap("Declare", "Anna")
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
