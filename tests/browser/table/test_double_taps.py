"""A second tap never lands on the next screen, and quick entry stays quick."""

from playwright.sync_api import expect

from tests.browser.table.scorer import Game, hand, middle_of
from tests.browser.table.two_phones import line, parted


def tap_in_a_row(page, *places):
    """The page's clock is stopped meanwhile, so the taps are quick on the slowest machine."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    for place in places:
        page.touchscreen.tap(*place)
        page.clock.run_for(150)
    page.clock.resume()


def double_tap(button):
    tap_in_a_row(button.page, *[middle_of(button)] * 2)


def test_a_double_tap_answers_one_question_only(page, server):
    page.clock.install()
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("Fuori!")
    double_tap(scorer.button("Carla"))
    expect(scorer.sheet).to_contain_text("Count the pile")
    scorer.tap("Close", "More", "Declare")
    double_tap(scorer.button("Dario"))
    expect(scorer.sheet).to_contain_text("What does Dario declare?")
    assert game.entries == []


def test_a_double_tap_on_undo_takes_back_one_entry(page, server):
    page.clock.install()
    declared = [{"type": "declaration", "seat": 0, "kind": "three", "rank": rank} for rank in "A2"]
    game = Game(server, hand(7, 4), *declared)
    scorer = game.open(page)
    double_tap(scorer.button("Undo"))
    scorer.waits_until_saved()
    scorer.sees_score(10, 4)


def test_a_double_tap_does_not_give_the_next_player_the_same_points(page, server):
    page.clock.install()
    Game(server, seats=5).open(page)
    double_tap(page.get_by_role("button", name="3", exact=True))
    expect(page.locator(".taken")).to_have_text(["3", "?", "?", "?", "?"])


def test_cards_and_steppers_can_be_tapped_as_fast_as_a_finger_goes(page, server):
    page.clock.install()
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("More", "Trick by trick")
    expect(page.locator("html.shielded")).to_have_count(0)  # or measuring would scroll the page
    neighbours = page.locator(".pack button").all()[:8]
    tap_in_a_row(page, *map(middle_of, neighbours))
    scorer.waits_until_saved()
    assert len(game.entries) == 2
    scorer.tap("Fuori!", "Anna", "No, count the pile")
    double_tap(scorer.button("Aces: one more"))
    expect(scorer.sheet.get_by_label("Aces", exact=True)).to_have_text("2")


def test_a_double_tap_does_not_follow_a_link_into_the_next_page(page, server):
    page.clock.install(time="2027-01-08T20:00:00")
    page.clock.pause_at("2027-01-08T21:00:00")
    game = Game(server, hand(11, 0), hand(11, 0))
    scorer = game.open(page)
    place = middle_of(scorer.button("Play again"))
    page.touchscreen.tap(*place)
    scorer.sees_score(0, 0)
    page.touchscreen.tap(*place)
    expect(scorer.button("Tap the card points")).to_be_visible()
    page.clock.run_for(1000)
    page.touchscreen.tap(*place)
    expect(scorer.button("Save")).to_be_visible()


def test_a_double_tap_keeps_a_hand_that_both_phones_hold(page, server):
    page.clock.install()
    scorer = parted(page, Game(server), [7], [hand(6, 5), hand(7, 4)])
    double_tap(line(page, "This phone", "7–4").get_by_role("checkbox"))
    scorer.tap("Leave out", "Accept")
    scorer.sees_score(7, 4)
