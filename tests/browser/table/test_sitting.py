"""Four friends at home, on a small phone."""

from playwright.sync_api import expect

from tests.browser.table.scorer import (
    PLAYERS,
    SMALL,
    Game,
    Scorer,
    hand,
    open_new_game,
    save_is_in_sight,
)


def test_a_best_of_three_is_tallied_and_shared(new_phone):
    page = new_phone(**SMALL)
    open_new_game(page, PLAYERS[:4])
    page.get_by_text("Several games, or").click()
    page.get_by_label("Best of three").check()
    page.get_by_role("button", name="Start the game").click()
    scorer = Scorer(page)

    for tally in ("0–0", "1–0"):
        if tally != "0–0":
            scorer.tap("Play again")
        scorer.sees_score(0, 0)
        expect(page.locator(".games-won b")).to_have_text(tally)
        scorer.enter_hand(11)
        scorer.enter_hand(10)

    scorer.sees("Anna / Carla win the sitting.")
    scorer.sees("1. Tressette 21–1")
    scorer.tap("Share")
    with page.expect_download() as saved:
        scorer.sheet.get_by_role("group", name="The whole sitting").get_by_text("Text").click()
    assert "• Anna / Carla: 2" in saved.value.path().read_text(encoding="utf-8")


def test_statistics_are_offered_once_the_first_game_is_over(page, server):
    game = Game(server, hand(11, 0))
    scorer, link = game.open(page), page.get_by_role("link", name="Statistics")
    scorer.sees_score(11, 0)
    expect(link).to_have_count(0)
    game.record(hand(10, 1))
    link.click()
    expect(page.get_by_role("table", name="Points a hand").get_by_role("cell")).to_have_text(
        ["10.5", "0.5"]
    )


def test_a_declaration_is_one_tap_and_a_double_tap_counts_once(page, server):
    game = Game(server, hand(7, 4))
    scorer = game.open(page)
    scorer.button("+4 declared by Bruno").dblclick()
    scorer.sees_score(7, 8)
    scorer.waits_until_saved()
    assert game.entries[1:] == [{"type": "declared", "side": 1, "points": 4}]


def test_the_last_hands_and_every_key_show_without_scrolling(new_phone, server):
    page = new_phone(**SMALL)
    Game(server, hand(7, 4), hand(2, 9), hand(6, 5), hand(3, 8), rules="club41").open(page)
    column = page.locator(".last-hands").first
    expect(column.locator("b")).to_have_text(["9", "15", "18"])
    expect(column).to_be_in_viewport(ratio=1)
    assert save_is_in_sight(page)


def test_fuori_stands_out_only_within_a_hand_of_the_target(page, server):
    game = Game(server, hand(9, 2))
    scorer = game.open(page)
    expect(scorer.button("Fuori!")).not_to_contain_class("brass")
    game.record(hand(1, 10))
    expect(scorer.button("Fuori!")).to_contain_class("brass")


def test_more_offers_only_what_the_table_can_use(page, server):
    scorer = Game(server).open(page)
    scorer.tap("More")
    expect(scorer.sheet.get_by_role("listitem")).to_have_text(
        [
            "Change or cancel this game",
            "Play it out",
            "Declare, naming the cards",
            "Trick by trick",
            "Deal again",
            "Change the dealer",
            "Call time",
            "Final score from paper",
            "Score on another phone",
            "Name the players",
            "Seats and house rules",
        ]
    )
