"""Standings with their terms, the bracket, the cross-table and the season."""

import pytest

from games.store.tournaments import seasons
from scoring.tournament.plan import Format
from tests.games.pages.hall.pages import called, queries, read
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def test_a_row_shows_each_term_the_byes_value_and_what_decided():
    evening = Evening(3)
    (match,) = evening.draw()
    evening.score(match, 21, 15)
    bye = called(evening.now.rounds[0].byes)

    page = read("hall:standings", evening.id)

    assert (
        f"1 {bye} Point difference +11 Match points 2 Played 1 · won 1 · drawn 0 · lost 0 "
        "Match points 2 (Bye) Head-to-head Does not apply "
        "Point difference 11 (Bye) Decided the place Points scored 21 (Bye) Buchholz 2 (Bye) Lot"
    ) in page
    assert f"2 {called(match.sides[0])} Point difference +6" in page
    assert page.count("Decided the place") == 2


def test_a_term_adds_up_round_by_round():
    evening = Evening(2, Format.ROUND_ROBIN, double=True)
    (first,) = evening.draw()
    evening.score(first, 15, 21)
    (second,) = evening.draw()
    evening.score(second, *[21 if side == first.sides[0] else 19 for side in second.sides])

    page = read("hall:entrant", evening.id, first.sides[0][0])

    assert "Match points 0 + 2 = 2 Head-to-head 0 + 2 = 2 Point difference −6 + 2 = −4" in page


def test_the_standings_say_what_is_booked():
    page = read("hall:standings", Evening(2).id)

    for case in ("won by a claim", "wrong claim", "an award", "A bye or a forfeit"):
        assert case in page


def test_each_group_has_its_own_table():
    evening = Evening(6, Format.GROUPS, group_size=3, qualifiers=1)
    evening.draw()

    _heading, group_a, group_b = read("hall:standings", evening.id).split("Group ")

    for page, group in zip((group_a, group_b), evening.now.groups, strict=True):
        assert {entrant for entrant in range(1, 7) if called([entrant]) in page} == set(group)


def test_a_winner_moves_up_the_bracket_before_the_next_draw():
    evening = Evening(4, Format.KNOCKOUT)
    match, _other = evening.draw()
    evening.score(match, 15, 21)

    page = read("hall:bracket", evening.id)

    assert page.endswith(f" {called(match.sides[1])} Share")
    assert [page.count(called(side)) for side in match.sides] == [1, 2]


def test_the_cross_table_gives_each_rows_own_points_first():
    evening = Evening(2, Format.ROUND_ROBIN)
    (match,) = evening.draw()
    evening.score(match, 15, 21)
    loser, winner = map(called, match.sides)

    assert f"1 {winner} 21–15 2 2 {loser} 15–21 0" in read("hall:cross_table", evening.id)


def test_a_season_adds_up_its_finished_tournaments_in_a_fixed_number_of_queries():
    season = seasons.create("Winter")
    Evening(2, season=season)
    assert "first tournament is finished" in read("hall:season", season.pk)

    def counts_after_another(size):
        finished = Evening(size, rounds=1, season=season).play_to_the_end()
        lists = [queries("hall:tournaments"), queries("table:home")]
        return finished, [queries("hall:season", season.pk), *lists]

    finished, first_counts = counts_after_another(2)
    winner, loser = (place.entrant for place in finished.places)
    page = read("hall:season", season.pk)

    assert f"1 Anna Rossi{winner} 2 2" in page
    assert f"3 Bruno Neri{loser} 1 1" in page
    assert "Seasons Winter" in read("hall:tournaments")
    assert counts_after_another(6)[1] == first_counts
