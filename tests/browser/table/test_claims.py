"""What the table is asked after a claim, or when both sides pass the target."""

from playwright.sync_api import expect

from tests.browser.table.scorer import Game, hand, trick
from tests.scoring.notation import claim, napoletana


def test_after_a_wrong_claim_among_three_the_other_piles_are_counted(page, server):
    game = Game(server, hand(10, 1, 0), hand(7, 2, 2), seats=3)
    scorer = game.open(page)
    scorer.tap("Fuori!", "Anna", "Aces: one more", "Give the verdict")
    scorer.sees("the other piles decide who wins")
    expect(page.locator(".scoreboard .won")).to_have_count(0)

    scorer.tap("Count the piles", "Aces: one more", "Continue", *["Aces: one more"] * 2)
    expect(scorer.button("Aces: one more")).to_be_disabled()
    scorer.tap(*["3s, 2s, figures: one more"] * 3, "Give the verdict")
    scorer.sees("Carla wins.")
    assert game.state["totals"] == [18, 4, 5]


def test_an_opponent_shows_the_card_that_a_claim_rested_on(page, server):
    game = Game(server, hand(9, 2), hand(9, 2), napoletana(0, "C"), claim(0, 0, 0))
    scorer = game.open(page)
    scorer.tap("Show another player's cards", "Bruno", "ace of cups", "Save")
    scorer.sees("Bruno / Dario win.")
    scorer.sees("Bruno showed the ace of cups.")
    expect(page.locator(".finding .card.marked")).to_have_count(1)
    page.goto(f"/games/{game.id}/referee")
    page.get_by_role("link", name="Show the cards").click()
    page.get_by_role("radio", name="Anna").check()
    page.get_by_role("checkbox", name="3 of cups").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".dispute")).to_contain_text("Shown by Anna")


def test_the_server_asks_who_was_first_when_the_phone_could_not_foresee_it(page, server):
    game = Game(server, hand(8, 3), hand(4, 7), hand(5, 6))
    scorer = game.open(page)
    scorer.tap("More", "History", "Card points: Anna / Carla 5", "Correct it")
    scorer.key("Anna", 4)
    scorer.loses_wifi()
    scorer.tap("Continue", "Save the correction")
    scorer.enter_hand(7)
    scorer.finds_wifi()
    scorer.sees("Who reached 21 first?")
    scorer.tap("Bruno / Dario")
    scorer.sees("Bruno / Dario win.")
    assert (game.state["totals"], game.state["question"]) == ([23, 21], None)


def test_striking_out_what_proved_a_claim_asks_for_its_pile(page, server):
    game = Game(server, hand(10, 1), hand(10, 1), trick("3C AC 5C 6C"), claim(0))
    scorer = game.open(page)
    scorer.tap("More", "History", "Trick 1", "Strike it out")
    scorer.tap("Count the pile", "Aces: one more", "Give the verdict", "Save the correction")
    scorer.waits_until_saved()
    scorer.sees("1 ace and 0 other cards")
    assert (game.state["version"], game.state["winners"]) == (5, [0])
