"""Tie-breaks, the cross-table and the season."""

import pytest

from scoring.rules import EVERY_PRESET
from scoring.tournament import charts
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, MatchPoints, TieBreak
from scoring.tournament.season import Finisher, season_table
from scoring.tournament.standings import standings
from tests.scoring.tournament.club import Club


def two_level(*tie_breaks):
    """1 and 2 finish on two wins. 1 won their match; 2 has the better difference, 1 more points."""
    scores = {(1, 2): (30, 29), (1, 3): (40, 20), (4, 1): (40, 20)}
    scores |= {(2, 3): (21, 0), (2, 4): (21, 0), (3, 4): (21, 0)}
    club = Club(Format.ROUND_ROBIN, 4, tie_breaks=tie_breaks)
    for _ in range(3):
        for match in club.draw():
            pair = next(pair for pair in scores if set(pair) == set(match.pairing.entrants))
            club.win(pair[0], *scores[pair])
    return club


@pytest.mark.parametrize(
    ("tie_breaks", "first", "decided_by"),
    [
        ((TieBreak.HEAD_TO_HEAD, TieBreak.POINT_DIFFERENCE), 1, TieBreak.HEAD_TO_HEAD),
        ((TieBreak.POINT_DIFFERENCE, TieBreak.HEAD_TO_HEAD), 2, TieBreak.POINT_DIFFERENCE),
        ((TieBreak.BUCHHOLZ, TieBreak.POINTS_SCORED), 1, TieBreak.POINTS_SCORED),
    ],
)
def test_the_organisers_order_of_tie_breaks_decides(tie_breaks, first, decided_by):
    best = standings(two_level(*tie_breaks).now)[0][0]
    assert (best.entrant, best.decided_by) == (first, decided_by)


def test_the_stored_lot_decides_what_nothing_else_does():
    club = two_level()
    first = min((1, 2), key=lambda entrant: club.now.entrants[entrant].lot)
    assert (club.order()[0], club.row(first).decided_by) == (first, TieBreak.LOT)


def test_buchholz_lists_each_opponents_match_points():
    buchholz = two_level(TieBreak.BUCHHOLZ).row(1).terms[0]
    assert {part.line.opponents: part.value for part in buchholz.parts} == {
        (2,): 4,
        (3,): 2,
        (4,): 2,
    }
    assert buchholz.value == 8


def test_the_cross_table_has_each_score_from_the_rows_side():
    first, *_ = charts.cross_table(standings(two_level(TieBreak.HEAD_TO_HEAD).now)[0])
    scores = [[(line.scored, line.conceded) for line in cell] for cell in first.cells]
    assert scores == [[], [(30, 29)], [(40, 20)], [(20, 40)]]


@pytest.mark.parametrize(
    ("best", "table"),
    [
        (None, [(1, 1, 4), (3, 1, 4), (2, 3, 3), (4, 3, 3), (5, 5, 1)]),
        (1, [(1, 1, 3), (2, 1, 3), (3, 3, 2), (4, 3, 2), (5, 5, 1)]),
    ],
)
def test_a_season_adds_up_each_persons_places(best, table):
    autumn = [Finisher((1, 2), 1), Finisher((3, 4), 2), Finisher((5,), 3)]
    winter = [Finisher((3,), 1), Finisher((1, 4), 2)]
    rows = season_table([autumn, winter], best)
    assert [(row.person, row.place, row.total) for row in rows] == table
    assert rows[-1].points == (1, None)


@pytest.mark.parametrize("game", ["classic", "chiamatre"])
def test_a_bye_stands_for_as_many_opponents_as_a_match_has(game):
    match = MatchPlan((Leg(EVERY_PRESET[game]),))
    club = Club(Format.INDIVIDUAL, 5, match, rounds=5, points=MatchPoints(bye=1))
    for _ in range(5):
        [drawn] = club.draw()
        club.win(drawn.pairing.entrants[0], 21, 21)
    terms = (term for row in standings(club.now)[0] for term in row.terms)
    buchholz = {term.value for term in terms if term.tie_break is TieBreak.BUCHHOLZ}
    assert buchholz == {5 * 5 * (2 if game == "classic" else 3)}
