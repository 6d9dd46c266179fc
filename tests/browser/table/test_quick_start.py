"""The usual way to a scoreboard, and what that screen holds."""

import re
from uuid import UUID

import pytest
from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.people import notes
from scoring.rules import EVERY_PRESET
from scoring.tournament import entrants
from scoring.tournament.match_plan import Leg, MatchPlan
from tests.browser.table.scorer import (
    PLAYERS,
    SMALL,
    Game,
    Scorer,
    hand,
    is_above,
    open_new_game,
    save_is_in_sight,
)
from tests.games.store.tournaments.evening import Evening
from tests.scoring import notation as n

MOST_WORDS = 80
LARGEST_TEXT = """() => [...document.querySelectorAll("main *")]
    .filter(each => each.offsetParent && !each.closest(".score, .visually-hidden"))
    .reduce((most, each) => Math.max(most, parseFloat(getComputedStyle(each).fontSize)), 0)"""


def words_in_sight(page):
    return len(re.findall(r"\S*\w\S*", page.locator("body").inner_text()))


def test_two_taps_lead_to_a_scoreboard_whose_sides_are_named_in_mid_game(new_phone):
    page = new_phone(**SMALL, locale="it")
    page.goto("/")
    page.get_by_role("main").get_by_role("link", name="Nuova partita").click()
    expect(page.locator(".start button")).to_be_in_viewport(ratio=1)
    page.locator(".start button").click()
    scorer = Scorer(page)
    expect(page.locator(".side-name")).to_have_text(["Noi", "Loro"])
    scorer.key("Loro", 7)
    scorer.tap("Salva")
    scorer.waits_until_saved()
    onlooker = new_phone()
    onlooker.goto(page.url)
    expect(onlooker.locator(".side-name")).to_have_text(["Us", "Them"])

    page.get_by_role("link", name="Scrivi i nomi").click()
    page.get_by_label("Loro 1").fill("Bruno")
    page.get_by_label("Loro 2").fill("Dario")
    page.get_by_role("button", name="Salva").click()
    expect(page.locator(".side-name")).to_have_text(["Noi", "Bruno / Dario"])
    scorer.sees_score(4, 7)
    expect(onlooker.locator(".side-name")).to_have_text(["Us", "Bruno / Dario"])


def test_a_table_with_no_names_is_asked_and_told_only_about_sides(new_phone):
    page = new_phone(**SMALL, locale="it")
    page.goto("/games/new")
    page.locator(".start button").click()
    scorer = Scorer(page)
    expect(page.locator(".progress")).to_have_text("Smazzata 1 · si va a 21")
    second = new_phone(keys.mint(UUID(page.url.rpartition("/")[2]), Role.TABLE))
    second.goto(page.url)
    expect(second.locator(".progress")).to_contain_text("Us = the first phone")

    scorer.tap("Fuori!")
    expect(scorer.sheet.locator(".pairs button")).to_have_text(["Noi", "Loro"])
    scorer.tap("Loro")
    scorer.sees("Uno di loro si chiama fuori a 21.")
    aces, others = (stepper.bounding_box() for stepper in page.locator(".stepper").all())
    assert aces["x"] == others["x"]
    scorer.tap("Dai il verdetto")
    scorer.sees("Vinciamo noi.")
    scorer.sees("Uno di loro si chiama fuori a 21, ma è sotto di 21.")
    expect(page.locator("#table")).not_to_contain_text(re.compile(r"(Noi|Loro) [12]\b"))


def test_as_last_time_leaves_the_other_games_in_sight(new_phone):
    page = new_phone(**SMALL, locale="it")
    page.goto("/games/new")
    page.locator(".start button").click()
    Scorer(page).sees_score(0, 0)
    page.goto("/games/new")
    expect(page.locator(".last-time")).to_be_visible()
    assert is_above(page.get_by_text("Altri giochi", exact=True), page.locator(".start"))


def test_the_way_on_from_a_tournaments_claim_is_in_sight(new_phone):
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, hand(9, 2), hand(9, 2), n.claim(0, 2, 2))
    evening.do(entrants.name_team, match.sides[1][0], notes.keep("I Gufi"))
    page = new_phone(keys.mint(match.id, Role.TABLE, kind=Key.Kind.PHONE), **SMALL, locale="it")
    page.goto(f"/games/{evening.game(match).id}")
    assert is_above(page.get_by_role("link", name="Avanti"), page.locator(".dock"))


def test_new_game_is_short_and_says_which_remembered_rule_is_changed(page):
    page.goto("/games/new")
    assert words_in_sight(page) <= MOST_WORDS
    expect(page.locator("[name=preset]:visible")).to_have_count(3)
    open_new_game(page, PLAYERS[:4], "Chiamatre")
    page.get_by_text("More house rules").click()
    page.get_by_label("Points to win").fill("15")
    page.get_by_role("button", name="Start the game").click()
    Scorer(page).sees("to 15")

    page.goto("/games/new")
    expect(page.get_by_text("Changed: Points to win 15")).to_be_in_viewport()
    assert words_in_sight(page) <= MOST_WORDS
    expect(page.locator("[name=preset]:visible")).to_have_count(3)
    page.get_by_role("radio", name="Classic").check()
    expect(page.get_by_text("Changed:")).to_be_hidden()
    page.get_by_role("button", name="As last time").click()
    Scorer(page).sees("to 15")
    expect(page.locator(".side-name")).to_have_text(PLAYERS[:4])


@pytest.mark.parametrize("rules", ["classic", "exact"])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_score_is_far_the_largest_text_and_save_is_in_sight(new_phone, server, seats, rules):
    page = Game(server, seats=seats, rules=rules).open(new_phone(**SMALL)).page
    size = page.locator(".score").first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
    assert size > 1.5 * page.evaluate(LARGEST_TEXT)
    assert save_is_in_sight(page)


def test_a_table_of_totals_is_shown_nothing_about_cards(page, server):
    scorer = Game(server, hand(7, 4)).open(page)
    expect(page.locator(".dock button")).to_have_text(["Undo", "Fuori!", "More"])
    expect(scorer.button("Trick by trick")).to_have_count(0)
    scorer.tap("More", "Trick by trick")
    expect(page.locator(".dock button")).to_have_text(["Undo", "Declare", "Fuori!", "More"])


@pytest.mark.parametrize("preset", ["classic", "exact", "marafone"])
def test_a_tournaments_table_shows_its_teams_names_and_save(new_phone, preset):
    evening = Evening(match=MatchPlan((Leg(EVERY_PRESET[preset]),)))
    match = evening.draw()[0]
    evening.record(match, {"type": "dealer", "seat": 1})  # so that the bar has its receipt
    evening.do(entrants.name_team, match.sides[1][0], notes.keep("<b>I Gufi"))
    page = new_phone(keys.mint(match.id, Role.TABLE, kind=Key.Kind.PHONE), **SMALL)
    page.goto(f"/games/{evening.game(match).id}#seated")
    ours, theirs = page.locator(".scoreboard li").first, page.locator(".scoreboard li").last
    expect(theirs).to_contain_text(f"<b>I GufiRossi{match.sides[1][0]}")
    expect(ours).not_to_contain_text("Gufi")
    assert save_is_in_sight(page)


def test_chromes_warning_is_explained_at_the_moment_of_downloading(new_phone, server):
    page = new_phone(keys.mint(keys.CLUB, Role.ORGANISER))
    note = page.get_by_text("If Chrome calls the download insecure")
    page.goto("/club/")
    expect(note).to_have_count(0)
    page.get_by_role("link", name="Download a backup").click()
    expect(note).to_be_in_viewport(ratio=1)

    Game(server, hand(7, 4)).open(page).tap("Share")
    expect(note).to_have_count(0)
    page.get_by_role("link", name="CSV").click()
    expect(note).to_be_in_viewport(ratio=1)
