"""The screen on which a table settles what two phones have written."""

from playwright.sync_api import expect

from tests.browser.table.scorer import Game, hand
from tests.browser.table.two_phones import line, parted
from tests.scoring.notation import correct, insert, napoletana, ruling


def gives(page, *scores):
    expect(page.locator(".merge-score b")).to_have_text([str(score) for score in scores])


def tick(page, whose, score):
    line(page, whose, score).get_by_role("checkbox").click()


def put_last(page, row):
    later = row.get_by_label("Later")
    while later.is_enabled():
        later.click()


def test_an_equal_score_saved_long_before_is_asked_about_whatever_the_phones_clock_says(
    page, server
):
    game = Game(server)
    page.clock.set_system_time("2001-01-01T20:00:00")
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.enter_hand(6)
    page.clock.set_system_time("2001-01-01T20:05:00")
    game.record(hand(6, 5))
    scorer.finds_wifi()
    scorer.sees("once or twice?")
    scorer.sees_score(6, 5)
    scorer.tap("Twice")
    scorer.sees_score(12, 10)


def test_the_table_sees_both_lists_and_its_ticks_outlast_a_reload(page, server):
    game = Game(server)
    scorer = parted(page, game, [9, 1], [hand(1, 10)])
    expect(scorer.button("Accept")).to_be_disabled()
    scorer.sees("In both lists")
    tick(page, "This phone", "1–10")
    scorer.sees("Tick or leave out each entry")
    expect(scorer.button("Accept")).to_be_disabled()
    tick(page, "This phone", "9–2")
    gives(page, 10, 12)
    page.reload()
    scorer.sees("1 entry is left out")
    scorer.sees_score(1, 10)
    scorer.tap("Accept")
    scorer.sees_score(10, 12)
    assert [each["card_points"] for each in game.state["hands"]] == [[9, 2], [1, 10]]


def test_unequal_scores_may_be_one_hand_so_each_needs_an_answer(page, server):
    game = Game(server)
    scorer = parted(page, game, [7], [hand(6, 5)])
    tick(page, "This phone", "7–4")
    expect(scorer.button("Accept")).to_be_disabled()
    scorer.tap("Leave out", "Accept")
    scorer.sees_score(7, 4)


def test_entries_that_cannot_be_the_same_thing_are_accepted_with_one_tap(page, server):
    scorer = parted(page, Game(server), [7], [napoletana(1, "C")])
    scorer.tap("Accept")
    scorer.sees_score(7, 7)


def test_offline_hands_go_before_the_one_that_ended_the_game_and_its_phone_is_told(
    new_phone, server
):
    game = Game(server, hand(5, 6), hand(4, 7))
    page, other = new_phone(), game.open(new_phone())
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.enter_hand(8)
    scorer.enter_hand(7)
    other.enter_hand(3)
    other.waits_until_saved()
    scorer.finds_wifi()
    for whose, score in (("This phone", "8–3"), ("This phone", "7–4"), ("The other", "3–8")):
        tick(page, whose, score)
    put_last(page, line(page, "The other phone", "3–8"))
    gives(page, 24, 20)
    scorer.sees("kept, but not counted")
    scorer.tap("Only this phone's", "Accept")
    other.sees("Another phone took out: 3–8")
    other.sees_score(24, 20)


def test_a_game_that_moves_again_is_shown_again_and_a_ruling_stays_ticked(page, server):
    game = Game(server)
    scorer = parted(page, game, [9], [hand(1, 10)])
    scorer.tap("Only this phone's")
    gives(page, 9, 2)
    scorer.loses_wifi()
    scorer.tap("Accept")
    game.record(hand(5, 6), ruling("points", side=0, points=1))
    scorer.finds_wifi()
    scorer.sees("The game has changed again")
    expect(scorer.button("Accept")).to_be_disabled()
    tick(page, "The other phone", "5–6")
    gives(page, 15, 8)
    expect(line(page, "The referee", "Ruling").get_by_role("checkbox")).to_be_disabled()
    assert game.state["version"] == 3
    scorer.tap("Accept")
    scorer.sees_score(15, 8)


def test_undo_takes_back_the_last_correction_and_then_the_insertion_and_names_each(page, server):
    hands = hand(7, 4), hand(6, 5), hand(2, 9)
    game = Game(server, *hands, insert(1, napoletana(0, "C")), correct({3: hand(3, 8)}))
    scorer = game.open(page)
    scorer.sees("Saved: Entry 3 now reads")
    scorer.tap("Undo")
    scorer.sees("Undone: Entry 3 now reads")
    scorer.sees_score(18, 18)
    scorer.tap("Undo")
    scorer.sees("Undone: Inserted before entry 1: Anna declared")
    scorer.sees_score(15, 18)


def test_a_correction_that_has_not_been_sent_can_be_undone(page, server):
    game = Game(server, hand(7, 4))
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.tap("More", "Declare", "Anna", "Three aces", "Hand 1, just saved", "Save the correction")
    scorer.tap("Undo")
    scorer.sees("Undo of: Inserted")
    scorer.finds_wifi()
    scorer.sees("Undone: Inserted")
    assert game.state["totals"] == [7, 4]


def test_an_undo_that_needs_a_referee_leaves_the_stored_score_on_the_board(page, server):
    game = Game(server, hand(7, 4), ruling("points", side=0, points=2))
    scorer = game.open(page, game.table_key)
    expect(scorer.button("Undo")).to_be_disabled()
    page.evaluate("async () => (await import('/static/js/table/table.js')).table.amend(null)")
    scorer.sees("This needs a referee")
    scorer.sees_score(9, 4)
    expect(page.get_by_text("not sent yet")).to_have_count(0)
