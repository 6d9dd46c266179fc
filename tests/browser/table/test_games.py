"""Whole games, scored on a phone."""

from playwright.sync_api import expect

from tests.browser.table.scorer import (
    ALL_TO_THE_LEADER,
    PLAYERS,
    Game,
    Scorer,
    hand,
    open_new_game,
    trick,
)


def test_four_friends_score_a_game_by_totals_and_play_again(page):
    open_new_game(page, PLAYERS[:4])
    page.get_by_role("button", name="Start the game").click()
    scorer = Scorer(page)

    scorer.sees("Dario deals")
    scorer.tap("More", "Declare", "Bruno", "Napoletana in cups")
    scorer.enter_hand(8)
    scorer.sees_score(8, 6)
    scorer.enter_hand(4, side="Bruno")
    scorer.enter_hand(6)

    scorer.sees("Anna / Carla win.")
    scorer.sees_score(21, 15)
    expect(page.locator(".scorecard tbody tr")).to_have_count(3)
    scorer.tap("Play again")
    scorer.sees_score(0, 0)
    page.goto("/")
    expect(page.get_by_role("link", name="Anna / Carla")).to_have_count(2)


def test_a_game_trick_by_trick_ends_by_a_claim(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("More", "Trick by trick")
    scorer.play("3D")
    scorer.sees("Bruno to play")
    expect(scorer.button("3 of coins")).to_be_disabled()
    scorer.play("3C 3S 3B")
    scorer.sees("Anna takes it")
    for cards in ALL_TO_THE_LEADER[1:]:
        scorer.play(cards)
    scorer.sees_score(11, 0)

    scorer.tap("Declare", "Carla", "Napoletana in coins")
    scorer.play("4D 3D 3C 3S  2D 2C 2S 3B  AD AC AS AB  KD KC KS KB")
    scorer.sees_score(14, 0)
    scorer.tap("Fuori!", "Carla", "Yes, give the verdict")

    scorer.sees("Anna / Carla win.")
    expect(page.locator(".sum")).to_have_text(
        "11 + napoletana 3 + 4 aces and 11 other cards 7⅔ = 21⅔"
    )
    assert (game.state["status"], game.state["reason"]) == ("finished", "claim")


def test_a_claim_without_tricks_counts_the_pile(page, server):
    scorer = Game(server, hand(9, 2), hand(9, 2)).open(page)
    scorer.tap("Fuori!", "Anna", *["Aces: one more", "3s, 2s, figures: one more"] * 2)
    scorer.tap("Give the verdict")
    scorer.sees("Bruno / Dario win.")
    scorer.sees("⅓ short")


def test_a_wrong_claim_that_costs_only_the_hand_still_gets_its_verdict(page, server):
    scorer = Game(server, rules={"preset": "treseta"}).open(page)
    scorer.tap("Fuori!", "Anna", "Give the verdict")
    scorer.sees("The claim is wrong")
    scorer.tap("Continue")
    scorer.sees_score(0, 11)


def test_who_was_first_is_asked_only_when_it_decides_the_game(page, server):
    scorer = Game(server, hand(6, 5), hand(6, 5), hand(6, 5)).open(page)
    scorer.enter_hand(9)
    scorer.sees("Anna / Carla win.")
    scorer.tap("Undo")
    scorer.enter_hand(5)
    scorer.sees("Who reached 21 first?")
    scorer.tap("Bruno")
    scorer.sees("Bruno / Dario win.")
    scorer.sees_score(23, 21)


def test_carried_thirds_are_entered_and_shown_as_fractions(page, server):
    game = Game(server, seats=2, rules={"preset": "exact"})
    scorer = game.open(page)
    scorer.key("Anna", 6)
    scorer.key("Anna", "+⅓")
    scorer.tap("Save 6⅓–4⅓")
    scorer.waits_until_saved()
    scorer.sees_score("6⅓", "4⅓")
    assert game.entries == [{"type": "hand", "thirds": [19, 13]}]


def test_ciapano_fills_in_the_last_player_and_previews_a_cappotto(page, server):
    game = Game(server, seats=3, rules={"preset": "ciapano"})
    scorer = game.open(page)
    expect(scorer.button("Fuori!")).to_have_count(0)
    scorer.key("Anna", 11)
    scorer.key("Bruno", 0)
    scorer.sees_score(0, 11, 11)
    scorer.tap("Save")
    scorer.waits_until_saved()
    assert game.state["totals"] == [0, 11, 11]


def test_five_players_are_told_when_their_totals_cannot_be_right(page, server):
    scorer = Game(server, seats=5).open(page)
    for name in PLAYERS:
        scorer.key(name, 3)
    expect(scorer.button("That makes 15")).to_be_disabled()


def test_a_hand_begun_by_tricks_is_finished_by_totals_no_lower_than_its_tricks(page, server):
    scorer = Game(server, trick("AD AC AS AB")).open(page)
    scorer.sees_score(0, 0)
    scorer.tap("More", "Shown, for learners", "Close")
    scorer.sees_score(4, 0)
    scorer.tap("Totals")
    keys = page.get_by_role("group", name="Anna / Carla")
    expect(keys.get_by_role("button", name="3", exact=True)).to_be_disabled()
    scorer.enter_hand(4)
    scorer.sees_score(4, 7)


def test_a_redeal_a_new_dealer_time_and_a_paper_result_are_in_the_menu(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("More", "Deal again", "Deal again")
    scorer.tap("More", "Change the dealer", "Bruno")
    scorer.sees("Bruno deals")
    scorer.tap("More", "Call time", "Call time")
    scorer.sees("This hand is the last.")
    scorer.tap("More", "Final score from paper")
    scorer.sheet.get_by_label("Anna / Carla").fill("17")
    scorer.sheet.get_by_label("Bruno / Dario").fill("22")
    scorer.tap("Save the final score")
    scorer.sees("Bruno / Dario win.")
    assert [entry["type"] for entry in game.entries] == ["redeal", "dealer", "time", "result"]


def test_a_shared_link_lets_another_phone_score_while_a_stranger_only_watches(new_phone, server):
    game = Game(server)
    scorer = game.open(new_phone())
    scorer.tap("More", "Score on another phone")
    expect(scorer.sheet.locator(".qr svg")).to_be_visible()
    friend, stranger = Scorer(new_phone()), Scorer(new_phone())
    friend.page.goto(scorer.page.get_by_label("Or send this link").input_value())
    stranger.page.goto(f"/games/{game.id}")

    friend.enter_hand(7)
    friend.tap("More", "Declare", "Anna", "Four aces", "Hand 2")

    scorer.sees_score(11, 4)
    stranger.sees_score(7, 4)
    expect(stranger.page.locator("#table").get_by_role("button")).to_have_text(["Share"])


def test_each_scorecard_is_behind_share(page, server):
    Game(server, hand(7, 4)).open(page).tap("Share")
    endings = []
    for link in page.get_by_role("group", name="This game").locator("a[download]").all():
        with page.expect_download() as download:
            link.click()
        assert download.value.path().stat().st_size > 0
        endings.append(download.value.suggested_filename.rpartition(".")[2])
    assert endings == ["pdf", "xlsx", "txt", "csv", "json"]
