"""What a table reads on a phone of 375 by 667."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from scoring.tournament.plan import Format
from tests.browser.table.scorer import SMALL, Game, Scorer, hand, save_is_in_sight
from tests.games.store.tournaments.evening import Evening


def test_in_a_tournament_save_shows_whole_above_the_bar(new_phone):
    evening = Evening()
    match = evening.draw()[0]
    page = new_phone(keys.mint(match.id, Role.TABLE, kind=Key.Kind.PHONE), **SMALL)
    page.goto(f"/games/{evening.game(match).id}#seated")
    scorer = Scorer(page)
    scorer.enter_hand(7, side="Rossi")
    scorer.sees("Saved")
    page.evaluate("scrollTo(0, 0)")
    assert save_is_in_sight(page)


def test_chiamatre_lists_a_declaration_under_both_partners(new_phone, server):
    partners = {"type": "partners", "seats": [0, 3]}
    declaration = {"type": "declared", "side": 1, "points": 3}
    game = Game(server, partners, declaration, hand(7, 4), rules={"preset": "chiamatre"})
    page = game.open(new_phone(**SMALL)).page
    expect(page.locator(".scorecard td.number")).to_have_text(
        ["+77", "+47Declared +3", "+47Declared +3", "+77"]
    )


def test_long_names_are_read_whole_above_keypads_that_stay_level(page, server):
    Game(server, players=["Mastrogiacomo", "Re", "Buonaventura", "Bo"]).open(page)
    cut_off = "names => names.map(name => name.scrollWidth > name.clientWidth)"
    assert page.locator(".keypads legend").evaluate_all(cut_off) == [False, False]
    left, right = (keys.bounding_box() for keys in page.locator(".keys").all())
    assert left["y"] == right["y"]


@pytest.mark.parametrize("locale", ["it", "en", "fr", "hr"])
@pytest.mark.parametrize("format", [Format.SWISS, Format.ROUND_ROBIN, Format.KNOCKOUT])
def test_a_tournaments_three_tabs_share_one_row(new_phone, format, locale):
    evening = Evening(4, format)
    evening.draw()
    page = new_phone(locale=locale)
    page.goto(reverse("hall:tournament", args=[evening.id]))
    assert len({tab.bounding_box()["y"] for tab in page.locator(".tabs a").all()}) == 1


LONG = ["A" * 60, "Bruno", "W" * 60, "Dario", "M" * 60]
PARTNERS = {"type": "partners", "seats": [0, 2]}


@pytest.mark.parametrize(
    ("record", "entries"),
    [
        ({"seats": 5}, [hand(3, 2, 1, 0, 4)]),
        ({"seats": 5, "rules": "exact"}, [{"type": "declared", "side": 0, "points": 3}]),
        ({"seats": 5, "rules": "other"}, [hand(3, 2, 1, 0, 4)]),
        ({"seats": 5, "rules": "chiamatre"}, [PARTNERS]),
        ({"seats": 5, "sides": [[0, 2], [1, 3, 4]]}, [hand(6, 5)]),
        ({"players": LONG}, [hand(3, 2, 1, 0, 4)]),
        ({"players": LONG[:4]}, [hand(7, 4)]),
        ({"players": LONG[:4], "rules": "chiamatre"}, [PARTNERS]),
    ],
)
def test_save_shows_whole_with_five_players_or_names_of_sixty_letters(
    new_phone, server, record, entries
):
    page = Game(server, *entries, **record).open(new_phone(**SMALL)).page
    assert save_is_in_sight(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
