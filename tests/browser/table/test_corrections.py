"""Slips, and how a table mends them."""

from playwright.sync_api import expect

from tests.browser.table.scorer import ALL_TO_THE_LEADER, Game, hand, trick

REVOKE = [trick("3D 4C 5D 6D"), trick("2D 4D 7D JD")]


def test_the_new_score_shows_before_saving_and_one_tap_undoes_it(page, server):
    game = Game(server, hand(5, 6), hand(5, 6))
    scorer = game.open(page)
    scorer.key("Anna / Carla", 8)
    scorer.sees_score(18, 15)
    assert game.state["totals"] == [10, 12]
    scorer.tap("Save")
    scorer.waits_until_saved()
    scorer.tap("Undo")
    scorer.waits_until_saved()
    scorer.sees_score(10, 12)
    assert game.state["totals"] == [10, 12]


def test_a_missed_declaration_is_inserted_as_a_visible_correction(page, server):
    game = Game(server, *map(trick, ALL_TO_THE_LEADER[:3]))
    scorer = game.open(page)
    scorer.tap("Declare", "Bruno", "Napoletana in cups", "Yes, insert it", "Save the correction")
    scorer.sees_score(0, 3)
    scorer.tap("History")
    scorer.sees("Inserted before entry 1: Bruno declared napoletana in cups.")


def test_cards_swapped_between_two_tricks_are_corrected_in_one_step(page, server):
    tricks = [list(cards) for cards in ALL_TO_THE_LEADER[:5]]
    tricks[1][1], tricks[4][1] = tricks[4][1], tricks[1][1]
    game = Game(server, *map(trick, tricks))
    scorer = game.open(page)
    scorer.tap("History", "Trick 2,", "Correct it", "knight of cups Bruno")
    scorer.play("2C")
    scorer.tap("Continue", "Save the correction")
    scorer.waits_until_saved()
    assert game.state["version"] == 6
    assert [each["cards"] for each in game.state["hands"][0]["tricks"]] == ALL_TO_THE_LEADER[:5]


def test_a_declaration_just_after_totals_asks_for_its_hand(page, server):
    game = Game(server, hand(7, 4))
    scorer = game.open(page)
    scorer.tap("More", "Declare", "Anna", "Three aces", "Hand 1, just saved", "Save the correction")
    scorer.sees_score(10, 4)
    assert len(game.state["hands"]) == 1


def test_a_struck_entry_stays_visible_and_can_be_brought_back(page, server):
    scorer = Game(server, hand(7, 4), hand(6, 5)).open(page)
    scorer.tap("History", "Card points: Anna / Carla 7", "Strike it out", "Save the correction")
    scorer.sees_score(6, 5)
    scorer.tap("History")
    expect(scorer.sheet.locator(".struck")).to_contain_text("Anna / Carla 7")
    scorer.tap("Card points: Anna / Carla 7", "Bring it back", "Save the correction")
    scorer.sees_score(13, 9)


def test_a_correction_that_would_turn_a_claim_says_so_and_offers_to_strike_it(page, server):
    claim = {"type": "claim", "seat": 0, "pile": {"aces": 3, "others": 0}}
    game = Game(server, hand(9, 2), hand(9, 2), claim)
    scorer = game.open(page)
    scorer.tap("History")
    scorer.button("Card points").last.click()
    scorer.tap("Correct it")
    scorer.key("Anna / Carla", 8)
    scorer.tap("Continue")
    scorer.sees("This turns a claim")
    scorer.tap("Strike the claim out too")
    scorer.sees("The game reopens.")
    scorer.tap("Save the correction")
    scorer.waits_until_saved()
    assert (game.state["status"], game.state["totals"]) == ("playing", [17, 5])


def test_undo_takes_back_one_card_even_from_a_finished_trick(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("More", "Trick by trick")
    scorer.play("3D")
    scorer.tap("Busso")
    scorer.play("4D 5D 6D")
    scorer.waits_until_saved()
    scorer.tap("Undo")
    scorer.sees("Dario to play")
    scorer.play("7D")
    scorer.tap("Volo")
    scorer.waits_until_saved()
    [played] = game.state["hands"][0]["tricks"]
    assert played["cards"] == ["3D", "4D", "5D", "7D"]
    assert played["signals"] == [{"seat": 0, "kind": "busso"}, {"seat": 3, "kind": "volo"}]


def test_a_finding_that_was_a_slip_goes_when_its_trick_is_corrected(page, server):
    game = Game(server, *REVOKE)
    scorer = game.open(page)
    scorer.tap("A typing slip", "A slip: correct it", "Trick 1,", "Correct it", "4 of cups Bruno")
    scorer.play("QD")
    scorer.tap("Continue", "Save the correction")
    expect(scorer.button("A typing slip")).to_have_count(0)
    assert game.state["findings"] == []


def test_a_table_calls_the_referee_who_alone_gets_a_link_to_rule(new_phone, server):
    game = Game(server, hand(7, 4), hand(7, 4), hand(7, 4))
    scorer = game.open(new_phone(), game.table_key)
    scorer.tap("Call the referee", "Bruno")
    scorer.page.get_by_label("What about?").fill("<b>Hand 2</b> was 6–5")
    scorer.tap("Call the referee")
    scorer.sees("Provisional until the referee rules")
    scorer.sees("<b>Hand 2</b> was 6–5")
    expect(scorer.page.get_by_role("link", name="Make a ruling")).to_have_count(0)
    expect(game.open(new_phone()).page.get_by_role("link", name="Make a ruling")).to_be_visible()


def test_declared_cards_are_shown_and_the_last_tricks_laid_down(page, server):
    declaration = {"type": "declaration", "seat": 1, "kind": "napoletana", "suit": "C"}
    game = Game(server, declaration)
    scorer = game.open(page)
    scorer.tap("More", "Show the cards", "Bruno: Napoletana in cups", "Save")
    scorer.waits_until_saved()
    assert game.state["hands"][0]["declarations"][0]["status"] == "confirmed"

    game.record(*map(trick, ALL_TO_THE_LEADER[:8]))
    scorer.sees("Anna takes it")
    scorer.tap("More", "Lay down")
    scorer.sees("Tap the 2 cards still held.")
    scorer.play("5D 4D")
    scorer.tap("Give the verdict")
    scorer.sees("The lay-down holds")
    scorer.sees_score(11, 3)
