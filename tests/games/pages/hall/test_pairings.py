"""Pairings, fixtures, and "Where do I sit?"."""

from datetime import date

import pytest
from django.urls import reverse

from scoring.tournament import entrants, results, tables
from scoring.tournament.entrants import Leaving
from scoring.tournament.plan import Format
from tests.games.pages.hall.pages import called, get, read
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def test_a_round_shows_its_tables_results_and_bye():
    evening = Evening(7)
    first, second, third = evening.draw()
    evening.score(first, 12, 21)
    evening.do(results.forfeit, third.id, [1])

    page = read("hall:tournament", evening.id)

    assert f"Table 1 {called(first.sides[0])} 12 {called(first.sides[1])} 21" in page
    assert f"Table 2 {called(second.sides[0])} {called(second.sides[1])} Table 3" in page
    assert f"{called(third.sides[0])} 21 {called(third.sides[1])} 10 Forfeit" in page
    assert f"{called(evening.now.rounds[0].byes)} Bye" in page


def test_a_pairing_leads_to_its_finished_hands():
    evening = Evening(2)
    (match,) = evening.draw()

    assert reverse("seating:match", args=[match.id]) in get("hall:tournament", evening.id).text
    game = reverse("table:table", args=[evening.game(match).id])
    assert game in get("seating:match", match.id).text


def test_a_round_drawn_past_a_slow_table_shows_both_rounds():
    evening = Evening(8)
    slow, *_ = evening.draw()
    evening.play(but=[slow])
    evening.draw(anyway=True)

    page = read("hall:tournament", evening.id)

    assert page.index("Round 2 Table") < page.index("Round 1 Table")
    assert "Waiting for a table" in page


def test_a_postponed_fixture_is_listed_under_its_new_date():
    evening = Evening(4, Format.ROUND_ROBIN, first_day=date(2031, 3, 7))
    match, _other = evening.draw()
    evening.do(tables.reschedule, match.id, date(2031, 3, 18))

    page = read("hall:tournament", evening.id)

    moved = f"Tuesday, 18 March 2031 {called(match.sides[0])} {called(match.sides[1])} Friday"
    assert page.index("14 March 2031") < page.index(moved) < page.index("21 March 2031")
    assert "Round 2 14 March 2031" in read("hall:entrant", evening.id, match.sides[0][0])


def test_each_player_is_listed_by_surname_with_a_table_or_the_reason_for_none():
    evening = Evening(3)
    (match,) = evening.draw()
    evening.enter(present=False)
    (bye,), playing = evening.now.rounds[0].byes, match.sides[0][0]

    page = read("hall:players", evening.id)

    assert page.index("Neri1 Bruno") < page.index("Neri4 Bruno") < page.index("Rossi1 Anna")
    assert f"Neri{playing} Bruno {called([playing])} Table 1" in page
    assert f"Rossi{bye} Anna {called([bye])} Bye" in page
    assert f"Rossi4 Anna {called([4])} Not checked in" in page


@pytest.mark.parametrize(
    ("third_place", "told"), [(False, "No more matches"), (True, "Waiting for an opponent")]
)
def test_a_knockouts_loser_is_told_whether_a_match_is_left(third_place, told):
    evening = Evening(4, Format.KNOCKOUT, third_place=third_place)
    match, _other = evening.draw()
    evening.score(match, 21, 15)
    (winner,), (loser,) = match.sides

    assert "Waiting for an opponent" in read("hall:entrant", evening.id, winner)
    assert told in read("hall:entrant", evening.id, loser)


def test_a_player_whose_partner_changes_is_told_with_and_against_whom():
    evening = Evening(4, Format.INDIVIDUAL)
    (match,) = evening.draw()
    (player, partner), (one, other) = match.sides

    page = read("hall:entrant", evening.id, player)

    assert f"Round 1 Table 1 With Rossi{partner} Against Rossi{one} / Rossi{other}" in page


def test_a_late_entrants_first_round_reads_absent():
    evening = Evening(3)
    evening.draw()
    evening.play()
    evening.enter()
    evening.draw()

    page = read("hall:entrant", evening.id, 4)

    assert "Matches Round 1 Absent Round 2 No result yet Table" in page
    assert "Place 3 of 4" in page


def test_a_pair_that_left_keeps_its_results():
    evening = Evening(4)
    match, _other = evening.draw()
    evening.play()
    evening.do(entrants.withdraw, match.sides[0][0], Leaving.FORFEIT)

    row = f"{called(match.sides[0])} Withdrawn Point difference +6 Match points 2"
    assert row in read("hall:standings", evening.id)
