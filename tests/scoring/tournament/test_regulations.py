"""What clubs' regulations ask for: sets, their own points, days, evenings, and pairs by lot."""

from dataclasses import replace
from datetime import UTC, date, datetime, time

import pytest

from scoring.tournament import clock, entrants, evenings, planning, progress, results, singles
from scoring.tournament.lineup import game_id, leg_of
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import Format, MatchPoints, ScoreWorth, Session, Walkover
from scoring.tournament.progress import NextStep
from scoring.tournament.schedule import session_of
from tests.scoring.tournament.club import BRISCOLA, TO_21, TO_41, Club, legs_won

SET = MatchPlan((TO_41, BRISCOLA, TO_21), best_of=True)
SETS = MatchPlan((SET,) * 3, best_of=True)
TWO_GAMES = MatchPlan((TO_41, TO_41))
MONDAY, TUESDAY, FRIDAY = (date(2027, 3, day) for day in (1, 2, 5))


def played(match, winners, format=Format.ROUND_ROBIN, **options):
    club = Club(format, 2, match, **options)
    club.draw()
    for winner in winners:
        club.win(winner)
    return club


def test_a_set_that_is_won_skips_its_last_game():
    club = played(SETS, [1, 1])
    match = club.match_of(1)
    assert match.legs_reached == (1, 2, 4)
    assert leg_of(club.now, match, game_id(club.now, match, 4)) == 4


def test_sets_decide_a_match_although_the_loser_won_as_many_games():
    match = played(SETS, [1, 2, 1, 2, 2, 1, 2, 1]).match_of(1)
    assert (match.winners, legs_won(match)) == ((match.side_of(1),), (4, 4))


def test_a_correction_reopens_its_set_and_later_sets_keep_their_games():
    club = played(SETS, [1, 1, 1, 1])
    club.win(2, leg=1)
    assert club.match_of(1).open_leg == 3
    club.win(1)
    assert club.match_of(1).is_finished


def test_level_sets_in_a_knockout_go_to_a_decider():
    club = played(MatchPlan((SET, SET)), [1, 1, 2, 2], Format.KNOCKOUT)
    assert club.match_of(1).open_leg == 7


@pytest.mark.parametrize(
    ("winners", "points"), [([1, 1, 1, 1], (3, 0)), ([1, 1, 2, 2, 1, 1], (2, 1))]
)
def test_match_points_follow_the_score_in_sets(winners, points):
    table = (ScoreWorth(2, 0, 3), ScoreWorth(2, 1, 2), ScoreWorth(1, 2, 1))
    club = played(SETS, winners, points=MatchPoints(win=9, by_score=table))
    assert (club.row(1).points, club.row(2).points) == points


@pytest.mark.parametrize(("winners", "points"), [([1, 1], (2, 0)), ([1, 2, 1], (2, 1))])
def test_a_point_for_each_game_gives_none_for_a_game_not_played(winners, points):
    club = played(SET, winners, points=MatchPoints(per_game=True))
    assert (club.row(1).points, club.row(2).points) == points


def test_the_clubs_scores_for_a_bye_and_a_forfeit_reach_those_already_booked():
    club = Club(Format.SWISS, 3, TWO_GAMES)
    (match,) = club.draw()
    club.do(results.forfeit, match.id, [1])
    (bye,), winner = club.now.rounds[0].byes, match.sides[0][0]
    assert (club.row(bye).difference, club.row(winner).difference) == (42, 42)
    points = MatchPoints(bye_score=Walkover(5, 0), forfeit_score=Walkover(41, 0))
    club.do(planning.replan, replace(club.now.plan, points=points))
    assert (club.row(bye).difference, club.row(winner).difference) == (10, 82)


def test_singles_are_paired_by_lot_and_an_odd_one_waits():
    club = Club(Format.KNOCKOUT, 0, pairs_by_lot=True)
    club.do(singles.enter, range(1, 8))
    club.do(singles.draw_pairs, club.rng)
    paired = [person for entrant in club.now.entrants.values() for person in entrant.players]
    assert (len(paired), sorted([*paired, *club.now.singles])) == (6, list(range(1, 8)))
    assert club.do(singles.draw_pairs, club.rng) == []


def test_a_reserve_changes_places_with_a_player_of_its_own_pair_only():
    club = Club(Format.KNOCKOUT, 2)
    club.do(entrants.name_reserve, 1, 99)
    with pytest.raises(Objection) as refused:
        club.do(entrants.substitute, 2, 20, 99)
    assert refused.value.why is Ground.ALREADY_ENTERED
    club.do(entrants.substitute, 1, 10, 99)
    assert club.now.entrants[1].people == (99, 11, 10)


def test_a_group_plays_all_its_rounds_on_its_day_before_the_next_takes_the_tables():
    days = (Session(MONDAY, time(20), group=1), Session(TUESDAY, group=0))
    days += (Session(FRIDAY, knockout=True),)
    club = Club(Format.GROUPS, 8, qualifiers=2, tables=2, schedule=days)
    club.draw()
    played_on = []
    while progress.next_step(club.now) is not NextStep.FINISH:
        if not club.now.unfinished:
            club.draw()
        match = next(match for match in club.now.unfinished if match.table)
        played_on.append(session_of(club.now, club.now.rounds[match.round - 1], match.pairing).day)
        club.win(match.sides[0][0], round=match.round)
    assert played_on == [MONDAY] * 6 + [TUESDAY] * 6 + [FRIDAY] * 3


def test_each_evening_is_drawn_among_those_who_came_and_has_its_own_table():
    club = Club(Format.SWISS, 4, rounds=2, rounds_an_evening=1)
    club.draw((1, 2), (3, 4))
    club.play()
    club.do(evenings.call_the_roll, 2)
    assert progress.next_step(club.now) is NextStep.ENTER
    for entrant in (1, 4):
        club.do(entrants.check_in, entrant)
    club.draw()
    club.play(max)
    second = evenings.table(club.now, evenings.drawn(club.now)[1])
    assert [(row.entrant, row.points) for row in second] == [(4, 2), (1, 0)]
    assert [club.row(entrant).points for entrant in (1, 2, 3, 4)] == [2, 0, 2, 2]


def test_a_games_clock_ends_that_game_only_and_spares_a_table_that_is_ahead():
    club = Club(Format.SWISS, 4, TWO_GAMES, minutes=45, clock_each_game=True)
    club.draw((1, 2), (3, 4))
    club.do(clock.start, datetime(2027, 3, 1, 20, tzinfo=UTC), 45)
    club.win(1)
    club.do(clock.call_time)
    assert (club.match_of(1).timed_legs, club.match_of(3).timed_legs) == (set(), {1})
    club.win(3)
    assert club.match_of(3).open_leg == 2
