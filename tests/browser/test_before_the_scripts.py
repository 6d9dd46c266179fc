"""Forms that are filled in and sent while the page's modules are still on their way."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.games import store
from games.store.games.models import GameRow
from games.store.tournaments import store as tournaments
from scoring.rules import EVERY_PRESET, read_rules
from tests.browser.table.scorer import hand
from tests.games.store.tournaments.evening import Evening

MODULES = r"**/static/js/{house-rules,new-game,setup,legs,live,site}.js"


def without_modules(page, address):
    page.route(MODULES, lambda route: route.abort())
    page.goto(address)
    return page


def start_briscola(page):
    page.get_by_text("Other games", exact=True).click()
    page.get_by_text("Briscola, to four deals").click()


def started(page):
    page.unroute(MODULES)
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".dock")).to_be_visible()
    return store.load(GameRow.objects.latest("created").id).game.table.rules


def test_a_game_that_is_chosen_is_played_by_its_own_rules(page):
    start_briscola(without_modules(page, "/games/new"))
    page.get_by_text("Names, sides and dealer").click()
    expect(page.locator("[name=name_4]")).to_be_hidden()
    assert started(page) == EVERY_PRESET["briscola"]


@pytest.mark.parametrize(("has_script", "target"), [(False, 5), (True, 21)])
def test_a_rule_that_was_typed_stands(page, has_script, target):
    page.goto("/games/new") if has_script else without_modules(page, "/games/new")
    start_briscola(page)
    page.get_by_text("More house rules").click()
    page.locator("[name=target]").fill(str(target))
    assert started(page) == read_rules({"preset": "briscola", "target": target})


def test_each_game_of_a_match_gets_its_own_rules(new_phone):
    evening = Evening()
    page = new_phone(keys.mint(keys.CLUB, Role.ORGANISER))
    without_modules(page, reverse("desk:legs", args=[evening.id]))
    page.get_by_label("Game 2", exact=True).select_option("briscola")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("The settings are saved.")).to_be_visible()
    assert tournaments.load(evening.id).plan.match.legs[1].rules == EVERY_PRESET["briscola"]


def test_a_form_that_many_phones_share_can_be_sent(new_phone):
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, hand(11, 0), hand(11, 0))
    page = new_phone(keys.mint(match.id, Role.TABLE, kind=Key.Kind.PHONE))
    without_modules(page, reverse("seating:match", args=[match.id]))
    page.get_by_role("button", name="We confirm the result").click()
    expect(page.get_by_text("The result is confirmed.")).to_be_visible()


def test_what_is_asked_first_is_still_asked(new_phone):
    evening = Evening()
    evening.draw()
    page = new_phone(keys.mint(keys.CLUB, Role.ORGANISER))
    without_modules(page, reverse("desk:desk", args=[evening.id]))
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.locator("#anyway").evaluate("form => form.requestSubmit()")
    assert "Draw anyway?" in asked[0]
