"""A miscounted pile, at the table and from the referee's queue."""

from django.urls import reverse
from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role
from tests.browser.table.scorer import SMALL, Game, Scorer
from tests.games.store.tournaments.evening import Evening
from tests.scoring import notation as n

AT_18 = (n.hand(9, 2), n.hand(9, 2))
A_THIRD_SHORT = (*AT_18, n.claim(2, 2, 2))
COUNT_TAPS = (
    "addEventListener('pointerup', () => (sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1))"
)


def test_a_table_asks_for_a_recount_and_its_referee_needs_five_taps(new_phone):
    evening = Evening(4)
    match = evening.draw()[0]
    evening.record(match, *A_THIRD_SHORT)
    game = evening.game(match)
    table = Scorer(new_phone(keys.mint(game.scope, Role.TABLE)))
    table.page.goto(f"/games/{game.id}")
    table.tap("Recount", "Aces: one more", "3s, 2s, figures: one less", "Call the referee")
    table.sheet.locator(".chip").first.click()
    table.tap("Call the referee")
    table.waits_until_saved()

    page = new_phone(keys.mint(keys.CLUB, Role.REFEREE), **SMALL)
    page.add_init_script(COUNT_TAPS)
    page.goto(reverse("referee:queue"))
    page.get_by_role("link", name="Table 1").click()
    expect(page.locator(".dispute.open")).to_contain_text("aces: 3, other cards: 1")
    page.get_by_role("link", name="Recount", exact=True).click()
    page.get_by_role("button", name="Aces: one more").click()
    page.get_by_role("button", name="Other scoring cards: one less").click()
    expect(page.locator("#outcome .sum")).to_contain_text("= 21⅓")
    page.get_by_role("button", name="Give the verdict").click()

    expect(page.get_by_text("No protest or finding is open.")).to_be_visible()
    assert page.evaluate("sessionStorage.taps") == "5"
    assert evening.fresh(match).winners == (0,)
    table.sees("is right")


def test_once_the_next_round_is_drawn_a_table_is_sent_to_the_desk(new_phone):
    evening = Evening(4)
    match = evening.draw()[0]
    evening.record(match, *A_THIRD_SHORT)
    evening.play()
    evening.draw()
    game = evening.game(match)
    table = Scorer(new_phone(keys.mint(game.scope, Role.TABLE)))
    table.page.goto(f"/games/{game.id}")
    table.tap("Recount")
    table.sees("go to the desk")


def test_a_recount_begun_before_the_claim_was_struck_out_is_not_saved(page, server):
    game = Game(server, *A_THIRD_SHORT)
    scorer = game.open(page)
    scorer.tap("Recount", "Aces: one more")
    game.record(n.correct({3: None}))
    scorer.sees("What you began was not saved.")


def test_friends_recount_from_the_claimant_and_the_pile_as_they_were_entered(page, server):
    game = Game(server, *A_THIRD_SHORT)
    scorer = game.open(page, game.table_key)
    scorer.tap("Recount")
    expect(scorer.sheet.locator("summary")).to_have_text("Carla claims")
    expect(scorer.sheet.locator("output")).to_have_text(["2", "2"])
    expect(scorer.button("Give the verdict")).to_be_disabled()
    scorer.tap("3s, 2s, figures: one more", "Give the verdict")
    scorer.sees("Carla claimed 21 and is right")
    scorer.tap("Save the correction")
    scorer.waits_until_saved()
    assert game.state["winners"] == [0]


def test_a_recount_with_no_connection_names_no_winner_until_it_is_judged(page, server):
    scorer = Game(server, *A_THIRD_SHORT).open(page)
    scorer.loses_wifi()
    scorer.tap("Recount", "3s, 2s, figures: one more", "Give the verdict", "Save the correction")
    scorer.sees("The verdict comes as soon as")
    expect(page.get_by_text("Bruno / Dario win.")).to_have_count(0)
    expect(page.locator(".scoreboard .won")).to_have_count(0)
    scorer.finds_wifi()
    scorer.sees("Anna / Carla win.")


def test_a_friendly_games_own_phone_closes_the_protest_with_its_recount(page, server):
    game = Game(server, *A_THIRD_SHORT, n.protest(0))
    game.open(page).tap("Recount")
    page.get_by_role("button", name="Other scoring cards: one more").click()
    expect(page.get_by_text("Right: they have 21.")).to_be_visible()
    page.get_by_role("button", name="Give the verdict").click()
    expect(page.get_by_text("The recount is recorded.")).to_be_visible()
    assert (game.state["status"], game.state["winners"]) == ("finished", [0])


def test_sure_cards_and_the_other_piles_outlast_a_recount(page, server):
    claim = n.claim(0, 1, 0) | {"cards": ["3D"]}
    hands = n.hand(10, 1, 0), n.hand(7, 2, 2)
    game = Game(server, *hands, claim, seats=3, rules={"claims": "sure_cards"})
    scorer = game.open(page)
    scorer.tap(
        "Count the piles", "Continue", "Aces: one more", "Aces: one more", "Give the verdict"
    )
    scorer.sees("Carla wins.")
    scorer.tap("Recount")
    expect(scorer.sheet.locator("output")).to_have_text(["1", "0", "0", "0", "2", "0"])
    scorer.button("Aces: one more").first.click()
    scorer.tap("Give the verdict", "Save the correction")
    scorer.waits_until_saved()
    assert game.state["total_thirds"] == [58, 9, 12]


def test_a_claim_that_cost_only_its_hand_is_recounted_from_the_history(page, server):
    entries = *AT_18, n.trick("3C AC 5C 6C"), n.claim(0)
    game = Game(server, *entries, rules={"wrong_claim": "hand"})
    scorer = game.open(page)
    scorer.tap("More", "History", "Anna claimed", "Correct it")
    expect(scorer.sheet.locator("output")).to_have_text(["1", "1"])
    scorer.tap("Aces: one more", "Aces: one more", "Give the verdict", "Save the correction")
    scorer.waits_until_saved()
    assert game.state["winners"] == [0]
