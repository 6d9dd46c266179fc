"""What the secretary and the players read back, before the evening and after it."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.store.tournaments.models import TournamentRow
from tests.games.pages.desk.pages import text

LATE = "The last day to enter is after the tournament's day."


def test_a_prize_that_is_only_a_number_is_money(announced):
    cup = announced()
    cup.press("notice:edit", do="notice", typed={"prizes": "1.000\n12,50\n2 hams", "currency": "€"})
    assert "1.000 € 12,50 € 2 hams Format" in text(Client().get(cup.url("notice:notice")))


@pytest.mark.parametrize(("days_later", "is_pointed_out"), [(0, False), (1, True)])
def test_a_deadline_after_the_day_of_play_is_pointed_out(announced, days_later, is_pointed_out):
    cup = announced(visibility="private")
    last_day = TournamentRow.objects.get(pk=cup.id).day + timedelta(days_later)
    typed = {"last_day": last_day.isoformat(), "place": "Bar Sport"}
    page = text(cup.press("notice:edit", do="notice", typed=typed))
    assert "Bar Sport" in page
    assert (LATE in page) == is_pointed_out


@pytest.mark.parametrize(("days_ago", "is_refused"), [(0, False), (2, True), (3, False)])
def test_a_last_day_that_has_passed_can_be_kept_but_not_set(announced, days_ago, is_refused):
    cup = announced(notice={"deadline": timezone.now() - timedelta(3)})
    typed = {"last_day": timezone.localdate() - timedelta(days_ago), "last_hour": "00:01"}
    page = text(cup.press("notice:edit", do="notice", typed=typed))
    assert ("That day has passed." in page) == is_refused
    assert ("The notice is saved." in page) != is_refused


def test_the_desk_counts_accepted_pairs_who_have_yet_to_arrive(announced):
    cup = announced()
    cup.sign_up()
    cup.answer(0)
    assert "Checked in: 0 of 1" in text(cup.desk.get(cup.url("desk:desk")))


def test_nobody_waits_for_a_place_once_the_tournament_is_over(announced):
    cup = announced(2, notice={"most": 2})
    status = cup.sign_up().request["PATH_INFO"]
    assert "on the waiting list" in text(Client().get(status))
    assert "on the waiting list" in text(cup.desk.get(cup.url("desk:desk")))
    cup.evening.play_to_the_end()
    assert "The tournament is over." in text(Client().get(status))
    assert "on the waiting list" not in text(cup.desk.get(cup.url("desk:desk")))
