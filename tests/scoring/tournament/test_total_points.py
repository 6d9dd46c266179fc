"""Places by total points, dropped rounds, games won, and the clubs' table."""

from dataclasses import replace

import pytest

from scoring.tournament import clubs, entrants, planning, results
from scoring.tournament.entrants import Leaving
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import Format, MatchPoints, Plan, TieBreak, Walkover
from scoring.tournament.standings import standings
from tests.scoring.tournament.club import BRISCOLA, CIAPANO, ONE_GAME, TO_21, Club, pairs

TOTAL = {"by_total_points": True}
LOWEST = MatchPlan((CIAPANO,))


def figures(club, entrant):
    row = club.row(entrant)
    return row.points, [part.value for part in row.dropped]


def test_swiss_pairs_those_with_like_totals_whoever_has_won():
    club = Club(Format.SWISS, 6, rounds=3, **TOTAL)
    club.draw((1, 2), (3, 4))
    for winner, own, other in ((1, 30, 2), (3, 25, 24), (5, 29, 3)):
        club.win(winner, own, other)
    assert club.order() == [1, 5, 3, 4, 6, 2]
    club.draw()
    assert club.pairs() == pairs((1, 3), (5, 4), (6, 2))  # 3 has met 4


def test_a_forfeit_counts_as_booked_and_a_latecomer_drops_the_round_it_missed():
    club = Club(Format.SWISS, 3, rounds=3, rounds_dropped=1, **TOTAL)
    [match] = club.draw((1, 2))
    club.do(results.forfeit, match.id, [match.side_of(2)])
    assert [figures(club, one) for one in (1, 2, 3)] == [(21, []), (10, []), (21, [])]
    club.enter()
    club.draw((1, 3), (2, 4))
    club.win(4, 22, 12)
    assert [figures(club, one) for one in (1, 2, 4)] == [(21, []), (12, [10]), (22, [0])]


@pytest.mark.parametrize(("bye_score", "total"), [(None, 12 + 12), (Walkover(15, 0), 15 + 12)])
def test_a_bye_adds_ones_own_average_unless_the_club_gives_it_a_score(bye_score, total):
    club = Club(Format.SWISS, 3, rounds=2, points=MatchPoints(bye_score=bye_score), **TOTAL)
    club.draw((1, 2))
    club.win(1)
    club.draw((1, 3))
    club.win(1, 21, 12)
    assert club.row(3).points == total


def test_where_the_lowest_wins_leaving_early_gains_nothing():
    club = Club(Format.INDIVIDUAL, 4, LOWEST, rounds=3, **TOTAL)
    club.draw()
    club.win(1, 5, 31)
    club.do(entrants.withdraw, 1)
    for _ in range(2):
        club.draw()
        club.win(2, 10, 31)
    assert figures(club, 1) == (5 + 2 * CIAPANO.target, [])
    assert club.order()[:2] == [2, 1]


def test_a_round_robins_rest_is_never_dropped_but_a_match_missed_by_leaving_is():
    club = Club(Format.ROUND_ROBIN, 3, rounds_dropped=1, **TOTAL)
    club.play_to_the_end()
    assert [figures(club, one) for one in (1, 2, 3)] == [(21, [21]), (21, [15]), (15, [15])]

    club = Club(Format.ROUND_ROBIN, 4, rounds_dropped=1, **TOTAL)
    for _ in range(2):
        club.draw()
        club.play()
    club.do(entrants.withdraw, 1, Leaving.FORFEIT)
    club.draw()
    assert figures(club, 1) == (42, [0])


def test_games_won_part_those_level_on_match_points():
    best_of_three = MatchPlan((TO_21,) * 3, best_of=True)
    club = Club(Format.SWISS, 4, best_of_three, rounds=1, tie_breaks=(TieBreak.GAMES_WON,))
    club.draw((1, 2))
    for winner in (1, 1, 3, 4, 3):
        club.win(winner)
    assert club.order()[2:] == [4, 2]
    assert club.row(4).decided_by is TieBreak.GAMES_WON


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        (Plan(Format.SWISS, ONE_GAME, rounds=3, rounds_dropped=3), Ground.OUT_OF_RANGE),
        (Plan(Format.SWISS, MatchPlan((BRISCOLA,)), **TOTAL), Ground.NO_POINTS_TO_ADD),
    ],
)
def test_a_plan_must_leave_something_to_add_up(plan, why):
    with pytest.raises(Objection) as refused:
        planning.check(plan)
    assert refused.value.why is why


def test_total_points_need_every_score_and_not_just_the_winners():
    club = Club(Format.SWISS, 2, tie_breaks=())
    [match] = club.draw()
    by_totals = replace(club.now.plan, **TOTAL)
    assert results.needs_points(replace(club.now, plan=by_totals), match)
    club.do(results.name_winner, match.id, 1, 0)
    with pytest.raises(Objection) as refused:
        club.do(planning.replan, by_totals)
    assert refused.value.why is Ground.NO_POINTS_TO_ADD


def club_places(club, club_of):
    table = clubs.table(club.now.plan, standings(club.now)[0], club_of)
    return [(row.place, row.club, row.points) for row in table]


def test_a_club_counts_its_best_and_clubs_that_nothing_parts_share_a_place():
    club = Club(Format.SWISS, 6, rounds=1, club_table=True, counted_for_a_club=1)
    club.draw((1, 2), (3, 4))
    for winner, other in ((1, 15), (3, 15), (5, 20)):
        club.win(winner, 21, other)
    club_of = {1: "Borgo", 2: "Borgo", 3: "Porto", 5: "Alto"}
    assert club_places(club, club_of) == [(1, "Borgo", 2), (1, "Porto", 2), (3, "Alto", 2)]


def test_where_the_lowest_wins_a_club_gains_nothing_by_entering_fewer():
    club = Club(Format.INDIVIDUAL, 5, LOWEST, rounds=1, table_size=5, club_table=True, **TOTAL)
    club.draw()
    club.win(3, 5, 31)
    club_of = {1: "Borgo", 2: "Borgo", 3: "Porto", 4: "Porto", 5: "Alto"}
    assert club_places(club, club_of) == [(1, "Porto", 36), (2, "Borgo", 62), (3, "Alto", 31)]
