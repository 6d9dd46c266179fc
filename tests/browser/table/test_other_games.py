"""Briscola, Marafone, Chiamatre, any other game and the rarer house rules, scored on a phone."""

from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from scoring.rules import EVERY_PRESET
from scoring.tournament.match_plan import Leg, MatchPlan
from tests.browser.table.scorer import (
    ALL_TO_THE_LEADER,
    PLAYERS,
    Game,
    Scorer,
    hand,
    open_new_game,
    trick,
)
from tests.games.store.tournaments.evening import Evening


def start(page, game, seats=4):
    open_new_game(page, PLAYERS[:seats], game)
    page.get_by_text("More house rules").click()
    return Scorer(page)


def begin(page):
    page.get_by_role("button", name="Start the game").click()


def type_in(scorer, number):
    pad = scorer.page.locator(".digits").last
    for key in number:
        pad.get_by_role("button", name="Minus" if key == "-" else key, exact=True).click()


def test_briscola_takes_a_tap_a_deal_or_its_points_with_or_without_wifi(page):
    scorer = start(page, "Briscola")
    expect(page.locator("[data-rule]:visible label")).to_have_text(
        ["Deals to win", "Or a fixed number of hands", "A deal at 60–60"]
    )
    page.get_by_label("A deal at 60–60").select_option("both")
    begin(page)
    scorer.tap("Anna / Carla")
    scorer.waits_until_saved()
    scorer.loses_wifi()
    scorer.tap("Bruno / Dario", "Enter its points")
    type_in(scorer, "60")
    scorer.tap("Save 60–60")
    scorer.sees_score(2, 2)
    scorer.finds_wifi()
    scorer.waits_until_saved()
    scorer.tap("History", "The deal goes to Bruno", "Correct it", "Anna", "Save the correction")
    scorer.sees_score(3, 1)
    scorer.tap("Anna / Carla")
    scorer.sees("Anna / Carla win.")


def test_a_leg_of_briscola_is_scored_on_the_tables_phone_and_can_be_protested(new_phone):
    evening = Evening(match=MatchPlan((Leg(EVERY_PRESET["briscola"]),)))
    match = evening.draw()[0]
    scorer = Scorer(new_phone(keys.mint(match.id, Role.TABLE, kind=Key.Kind.PHONE)))
    scorer.page.goto(f"/games/{evening.game(match).id}")
    scorer.tap("Start the game")
    for side in (0, 1, 0, 0, 0):
        scorer.button("Rossi").nth(side).click()
    scorer.sees("confirm the result")
    assert evening.fresh(match).results[0].points == (4, 1)
    scorer.tap("More", "Call the referee")
    scorer.button("Rossi").last.click()
    scorer.tap("Call the referee")
    scorer.sees("Provisional until the referee rules")
    assert not evening.fresh(match).is_finished


def test_two_phones_that_each_entered_a_deal_of_briscola_merge_them(page, server):
    game = Game(server, rules={"preset": "briscola"})
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.tap("Bruno / Dario")
    game.record({"type": "hand", "winner": 0})
    scorer.finds_wifi()
    expect(page.get_by_role("checkbox", name="The deal goes to")).to_have_count(2)
    for phone in ("This phone", "The other phone"):
        page.get_by_role("checkbox", name=phone).click()
    scorer.tap("Accept")
    scorer.sees("Who won the deal?")
    scorer.sees_score(1, 1)


def test_marafone_asks_for_the_four_of_coins_and_trumps_and_a_trump_takes_the_trick(page):
    scorer = start(page, "Marafone")
    begin(page)
    scorer.tap("Carla", "Undo")
    scorer.sees("Who holds the 4 of coins?")
    scorer.tap("Bruno", "More", "Trick by trick")
    scorer.sees("Bruno names trumps")
    scorer.waits_until_saved()
    scorer.loses_wifi()
    scorer.tap("cups")
    # Bruno holds the coins and Carla the cups: she trumps the first trick, and leads the rest.
    scorer.play(ALL_TO_THE_LEADER[0])
    scorer.sees("Carla takes it")
    for coins, *others in ALL_TO_THE_LEADER[1:]:
        scorer.play([*others, coins])
    scorer.sees_score(11, 0)
    scorer.sees("Carla names trumps")
    scorer.finds_wifi()
    scorer.waits_until_saved()
    scorer.tap("Totals", "swords")
    scorer.enter_hand(4)
    scorer.sees_score(15, 7)
    scorer.sees("Trumps: swords")


def test_chiamatre_gives_each_player_the_points_of_each_hands_team(page):
    scorer = start(page, "Chiamatre")
    begin(page)
    scorer.sees("Who plays with Anna?")
    scorer.tap("Bruno")
    scorer.enter_hand(8, side="Anna / Bruno")
    scorer.sees_score(8, 8, 3, 3)
    scorer.waits_until_saved()

    scorer.loses_wifi()
    scorer.tap("Dario", "More", "Declare", "Dario", "Three aces")
    scorer.enter_hand(7, side="Bruno / Dario")
    scorer.sees_score(8 + 4, 8 + 7 + 3, 3 + 4, 3 + 7 + 3)
    scorer.finds_wifi()
    scorer.waits_until_saved()
    scorer.sees_score(12, 18, 7, 13)

    scorer.tap("Nobody: alone")
    scorer.enter_hand(9, side="Carla")
    scorer.sees_score(14, 20, 16, 15)
    scorer.tap("Carla", "Change", "Anna")
    scorer.enter_hand(9, side="Dario / Anna")
    scorer.sees_score(23, 22, 18, 24)
    scorer.sees("Dario wins.")
    scorer.sees("Carla alone")


def test_chiamatre_by_tricks_asks_for_the_partner_before_the_last(page, server):
    game = Game(server, *map(trick, ALL_TO_THE_LEADER[:9]), rules={"preset": "chiamatre"})
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.tap("Dario")
    scorer.play(ALL_TO_THE_LEADER[9])
    scorer.sees_score(11, 0, 0, 11)
    scorer.finds_wifi()
    scorer.waits_until_saved()
    scorer.tap("History", "Anna called", "Correct it", "Anna", "Carla", "Save the correction")
    scorer.sees_score(11, 0, 11, 0)


def test_any_other_game_takes_typed_points_below_zero_too(page):
    scorer = start(page, "Any other game", seats=3)
    page.get_by_label("The game ends at").fill("100")
    page.get_by_label("Who wins").select_option("lowest")
    begin(page)
    type_in(scorer, "-15")
    scorer.tap("Next: Bruno")
    type_in(scorer, "110")
    scorer.tap("Next: Carla")
    type_in(scorer, "0")
    scorer.tap("Save −15 / 110 / 0")
    scorer.sees("Anna wins.")
    scorer.sees_score("−15", 110, 0)


def test_a_raised_target_is_shown_and_a_sure_card_counts_towards_it(page, server):
    rules = {"target": 11, "both_over": "raise", "claims": "sure_cards"}
    declared = {"type": "declared", "side": 1, "points": 3}
    game = Game(server, declared, hand(6, 5), hand(5, 6), rules=rules)
    scorer = game.open(page)
    scorer.tap("History", "A declaration of 3", "Correct it", "Anna / Carla +4", "Save the corr")
    scorer.sees_score(15, 11)
    scorer.tap("History", "A declaration of 4", "Strike it out", "Save the correction")
    scorer.sees("raised to 21")
    game.record(hand(9, 2), trick("4B 5B 6B 7B"))
    scorer.sees("Carla takes it")
    scorer.tap("Fuori!", "Carla")
    scorer.sees("Carla claims 21.")
    page.get_by_text("Add sure cards").click()
    scorer.play("3D 2D 3C")
    scorer.tap("Yes, give the verdict")
    scorer.sees("Anna / Carla win.")
