"""Dialogs and half-made entries, when the game moves on under them."""

from playwright.sync_api import expect

from tests.browser.table.scorer import ALL_TO_THE_LEADER, Game, hand, trick

THREE_ACES = {"type": "declaration", "seat": 1, "kind": "three", "rank": "A"}


def test_a_pile_counted_for_a_hand_that_another_phone_saves_gets_no_verdict(page, server):
    game = Game(server, hand(8, 3), hand(7, 4))
    scorer = game.open(page)
    scorer.tap("Fuori!", "Anna", *["Aces: one more"] * 3)
    game.record(hand(4, 7))
    expect(scorer.sheet).to_contain_text("Anna / Carla 4, Bruno / Dario 7")
    expect(scorer.button("Give the verdict")).to_have_count(0)
    expect(scorer.button("Carry on")).to_have_count(0)
    scorer.tap("Back to the game")
    scorer.sees_score(19, 14)
    assert game.state["claims"] == []


def test_a_dialog_that_could_not_hear_of_the_change_is_not_stored_on_top_of_it(page, server):
    game = Game(server, hand(8, 3), hand(7, 4))
    scorer = game.open(page)
    scorer.tap("Fuori!", "Anna")
    scorer.loses_wifi()
    game.record(hand(4, 7))
    scorer.tap("Give the verdict")
    with page.expect_response(lambda response: response.status == 409):
        scorer.finds_wifi()
    assert game.state["claims"] == []


def test_a_change_within_the_hand_is_shown_and_the_pile_is_kept(page, server):
    game = Game(server, hand(9, 2), hand(9, 2))
    scorer = game.open(page)
    scorer.tap("Fuori!", "Anna", *["Aces: one more"] * 3)
    game.record(THREE_ACES)
    expect(scorer.sheet).to_contain_text("Bruno: Three aces")
    scorer.tap("Carry on", "Give the verdict")
    scorer.sees("Anna / Carla win.")


def test_a_correction_is_previewed_again_after_a_change(page, server):
    game = Game(server, hand(7, 4))
    scorer = game.open(page)
    scorer.tap("History", "Card points", "Strike it out")
    expect(scorer.sheet.locator("td b")).to_have_text(["0", "0"])
    game.record(hand(6, 5))
    scorer.tap("Carry on")
    expect(scorer.sheet.locator("td b")).to_have_text(["6", "5"])


def test_half_entered_points_and_cards_say_what_took_their_place(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.key("Anna", 6)
    game.record(hand(7, 4))
    expect(page.get_by_role("alert")).to_contain_text("Anna / Carla 7, Bruno / Dario 4")
    scorer.tap("More", "Trick by trick")
    expect(page.get_by_role("alert")).to_have_count(0)
    scorer.play("3D")
    game.record({"type": "redeal"})
    scorer.sees("The cards that you tapped were not saved")
    expect(scorer.button("3 of coins")).to_be_enabled()


def test_dealing_again_clears_a_tapped_card(page, server):
    scorer = Game(server).open(page)
    scorer.tap("More", "Trick by trick")
    scorer.play("3D")
    scorer.tap("More", "Deal again", "Deal again")
    scorer.waits_until_saved()
    expect(scorer.button("3 of coins")).to_be_enabled()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_undo_after_a_hands_last_card_takes_back_that_card_only(page, server):
    game = Game(server, *map(trick, ALL_TO_THE_LEADER[:9]))
    scorer = game.open(page)
    scorer.play(ALL_TO_THE_LEADER[9])
    scorer.sees_score(11, 0)
    scorer.tap("Undo")
    scorer.sees("Trick 10: Dario to play")
    scorer.loses_wifi()
    scorer.play("4B")
    scorer.tap("Undo")
    scorer.sees("Trick 10: Dario to play")


def test_an_unsent_hand_that_reaches_the_target_is_followed_by_no_keypad(page, server):
    scorer = Game(server, hand(10, 1)).open(page)
    scorer.loses_wifi()
    scorer.enter_hand(11)
    scorer.sees("That looks like the last hand.")
    expect(page.locator(".keys")).to_have_count(0)
    expect(scorer.button("No, we play on")).to_be_visible()
    scorer.tap("No, we play on")
    expect(scorer.button("Tap the card points")).to_be_visible()


def test_back_closes_a_dialog_and_only_then_leaves_the_game(page, server):
    page.goto("/")
    scorer = Game(server).open(page)
    scorer.tap("More", "Declare", "Anna")
    page.go_back()
    expect(scorer.sheet).to_have_count(0)
    scorer.tap("More", "Close")
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/")
