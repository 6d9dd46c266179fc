"""In a tournament, a ruling's page shows what will be booked, and what rests on it."""

import pytest
from django.urls import reverse

from games.store.access import keys
from games.store.access.roles import Role
from scoring.tournament import reversals
from scoring.tournament.plan import Format
from tests.games.pages.referee.bench import phone, send, words
from tests.games.store.tournaments.evening import Evening
from tests.scoring.notation import hand

pytestmark = pytest.mark.django_db


class Reversal:
    """Four pairs. The first table ends 22–0, and its referee may award it to the losers."""

    def __init__(self, format=Format.KNOCKOUT, **options):
        self.evening = Evening(4, format, **options)
        self.match = self.evening.draw()[0]
        self.evening.record(self.match, hand(11, 0), hand(11, 0))
        self.evening.play()
        self.later = self.evening.draw()[0]
        self.phone = phone(keys.CLUB, Role.REFEREE)

    def page(self, query="hand=2&action=award&side=1"):
        address = reverse("referee:ruling", args=[self.evening.game(self.match).id])
        return self.phone.get(f"{address}?{query}")

    def send(self, page):
        return send(self.phone, page, own="repeated offences")

    @property
    def booked(self):
        return self.evening.fresh(self.match).results[0].points


def test_the_points_shown_are_those_booked_and_a_final_in_play_is_named():
    game = Reversal()
    game.evening.record(game.later, hand(6, 5))
    page = game.page()
    assert '<dd class="score">20</dd>' in page.text
    assert '<dd class="score">21</dd>' in page.text
    assert "Counted at the table: 22–0" in words(page)
    assert "What rests on this result Final:" in words(page)
    assert "is in play or over" in words(page)

    assert "Booked as: 20–21" in words(game.send(page))
    assert game.booked == (20, 21)
    assert [doubt.match.id for doubt in reversals.doubts(game.evening.now)] == [game.later.id]


def test_a_final_that_began_after_the_page_was_drawn_is_shown_before_anything_is_ruled():
    game = Reversal()
    page = game.page()
    assert "may be under way on paper" in words(page)
    game.evening.record(game.later, hand(6, 5))
    again = game.send(page)
    assert "is in play or over" in words(again)
    assert game.booked == (22, 0)
    game.send(again)
    assert game.booked == (20, 21)


def test_it_says_that_a_finished_tournament_reopens():
    game = Reversal()
    game.evening.play_to_the_end()
    assert "This reopens it" in words(game.page())


def test_it_says_that_a_swiss_draw_stays():
    assert "that draw stays" in words(Reversal(Format.SWISS, rounds=2).page())


def test_it_says_that_a_semi_final_would_go_on_although_the_final_is_drawn():
    said = words(Reversal().page("hand=2&action=points&side=0&points=-5"))
    assert "It would have to be played on. The next round is already drawn" in said


def test_a_ruling_that_changes_no_result_warns_of_nothing():
    assert "What rests" not in words(Reversal().page("hand=2&action=stands"))
