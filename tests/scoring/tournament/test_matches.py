"""Matches of legs, what is booked for them, their tables and their clock."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from scoring.tournament import clock, draws, entrants, planning, progress, results
from scoring.tournament.entrants import Newcomer
from scoring.tournament.lineup import lineup
from scoring.tournament.match import Status
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format, MatchPoints
from scoring.tournament.result import How, played
from tests.scoring.tournament.club import BRISCOLA, CIAPANO, TO_21, TO_41, Club

MIXED = MatchPlan((TO_41, BRISCOLA, TO_21), best_of=True)


def one_match(match, format=Format.SWISS, **options):
    club = Club(format, 2, match, rounds=1, **options)
    club.draw()
    return club


@pytest.mark.parametrize(
    ("leg", "how", "counts", "booked"),
    [
        (TO_21, How.PLAYED, (23, 10), (23, 10)),
        (TO_21, How.PLAYED, (21, 23), (21, 20)),
        (TO_21, How.CLAIM, (22, 24), (22, 21)),
        (TO_21, How.WRONG_CLAIM, (5, 20), (21, 20)),
        (TO_21, How.AWARD, (12, 25), (21, 20)),
        (TO_21, How.CAPPOTTO, (11, 0), (21, 0)),
        (CIAPANO, How.PLAYED, (5, 31, 8), (5, 31, 8)),
        (CIAPANO, How.AWARD, (20, 31, 8), (20, 31, 21)),
    ],
)
def test_the_loser_is_never_booked_above_the_winner(leg, how, counts, booked):
    result = played(leg, [0], counts, how)
    assert (result.points, result.counts) == (booked, counts)


def test_the_third_leg_is_played_only_if_level_and_briscola_has_no_points():
    club = one_match(MIXED)
    club.win(1, 41, 30)
    club.win(2)
    assert club.match_of(1).open_leg == 3
    club.win(2, 21, 20)
    assert (club.row(2).points, club.row(2).difference, club.row(2).scored) == (2, -10, 51)
    club.win(2, 41, 30, leg=1)
    assert (club.row(2).difference, club.row(2).scored) == (11, 41)


def test_two_legs_can_be_drawn_but_a_knockout_plays_deciders_until_someone_wins():
    two = MatchPlan((TO_41, TO_41), decider=TO_21)
    swiss, knockout = one_match(two), one_match(two, Format.KNOCKOUT)
    for club in (swiss, knockout):
        club.win(1, 41)
        club.win(2, 41)
    assert (swiss.row(1).points, swiss.row(2).points) == (1, 1)
    knockout.win(1, 15, 15)
    assert knockout.match_of(1).plan.leg(knockout.match_of(1).open_leg) == TO_21
    knockout.win(2)
    knockout.do(progress.finish)
    assert knockout.places() == {2: 1, 1: 2}


@pytest.mark.parametrize(("winners", "points"), [((1, 1), (3, 0)), ((1, 2, 1), (2, 1))])
def test_match_points_can_follow_the_score_in_legs(winners, points):
    club = one_match(MIXED, points=MatchPoints(by_legs=True))
    for winner in winners:
        club.win(winner, 41)
    assert (club.row(1).points, club.row(2).points) == points


def test_a_forfeit_is_booked_as_the_target_to_half_of_it_and_can_be_lifted():
    club = one_match(MIXED, points=MatchPoints(win=3, loss=1))
    match = club.match_of(1)
    club.do(results.forfeit, match.id, [match.side_of(2)])
    assert [(row.points, row.scored) for row in (club.row(1), club.row(2))] == [(3, 41), (0, 20)]
    club.do(results.forfeit, match.id, [])
    assert club.match_of(1).status is Status.NOT_BEGUN


def test_a_game_in_review_does_not_count():
    club = one_match(MatchPlan((TO_21,)))
    club.win(1, disputed=True)
    assert (club.match_of(1).status, club.row(1).points) == (Status.DISPUTED, 0)
    with pytest.raises(Objection, match="not_over"):
        club.do(results.confirm, club.match_of(1).id)
    club.win(1)
    assert club.row(1).points == 2


def test_a_changed_result_needs_confirming_again_and_reopens_a_finished_tournament():
    club = one_match(MatchPlan((TO_21,)))
    club.win(1)
    club.do(results.confirm, club.match_of(1).id)
    club.do(progress.finish)
    club.win(1, 21, 16)
    assert not club.match_of(1).confirmed
    assert progress.next_step(club.now) is progress.NextStep.FINISH


def test_a_protest_is_open_until_the_next_draw():
    club = Club(Format.SWISS, 2)
    club.draw()
    club.play()
    club.draft()
    assert club.now.protest_is_open(club.match_of(1, round=1))
    club.draw()
    assert not club.now.protest_is_open(club.match_of(1, round=1))
    club.do(draws.withdraw, 2)
    assert club.now.protest_is_open(club.match_of(1, round=1))


def test_a_waiting_match_takes_the_next_free_table():
    club = Club(Format.SWISS, 8, tables=2)
    _, second, third, fourth = club.draw()
    assert (third.status, fourth.status) == (Status.QUEUED, Status.QUEUED)
    club.win(second.pairing.entrants[0])
    assert club.now.match_at(2).id == third.id
    assert club.now.match(fourth.id).status is Status.QUEUED


def test_time_makes_the_leg_in_play_the_last_but_spares_a_waiting_match():
    club = Club(Format.SWISS, 4, MIXED, tables=1)
    seated, waiting = club.draw()
    assert club.do(clock.call_time)
    assert not club.do(clock.call_time)
    club.win(seated.pairing.entrants[0], 30, 20)
    assert club.now.match(seated.id).is_finished
    assert not club.now.match(waiting.id).is_timed(1)


@pytest.mark.parametrize("format", [Format.SWISS, Format.ROUND_ROBIN])
def test_a_match_that_waited_for_its_table_gets_a_clock_of_its_own(format):
    club, now = Club(format, 6, minutes=30, tables=2), datetime(2027, 3, 1, 20, tzinfo=UTC)
    first, second, waiting = club.draw()[:3]
    club.do(clock.start, now, 30)
    club.win(first.pairing.entrants[0])
    club.do(clock.call_time)
    late = club.now.match(waiting.id)
    assert late.table == first.table
    assert (clock.is_called(club.now, late), clock.ends_for(club.now, late)) == (False, None)
    assert clock.is_called(club.now, club.now.match(second.id))
    club.win(second.pairing.entrants[0])
    assert clock.awaits_start(club.now)
    club.do(clock.start, now, 30)
    assert clock.ends_for(club.now, late)


def test_partners_sit_opposite_and_the_first_deal_moves_on_with_each_leg():
    club = one_match(MIXED)
    first, second = (lineup(club.now, club.match_of(1), leg) for leg in (1, 2))
    assert first.players in ((10, 20, 11, 21), (20, 10, 21, 11))
    assert (first.sides, first.dealer, second.dealer) == (((0, 2), (1, 3)), 3, 0)


def test_only_those_checked_in_are_drawn_and_nobody_plays_for_two_pairs():
    club = Club(Format.SWISS, 2)
    club.enter(2, present=False)
    club.do(entrants.check_in, 4)
    assert club.draft().entrants == {1, 2, 4}
    assert not club.do(entrants.enter, [Newcomer((11, 10))], club.rng)
    with pytest.raises(Objection, match="already_entered"):
        club.do(entrants.enter, [Newcomer((11, 99))], club.rng)


def test_new_legs_apply_from_the_next_draw_and_the_format_is_fixed_by_the_first():
    club = Club(Format.SWISS, 2)
    club.draw()
    club.do(planning.replan, replace(club.now.plan, match=MIXED))
    club.play()
    club.draw()
    assert [len(match.plan.legs) for match in club.now.matches_of(1)] == [1, 3]
    with pytest.raises(Objection, match="plan_fixed"):
        club.do(planning.replan, replace(club.now.plan, format=Format.KNOCKOUT))


def test_a_pair_that_withdrew_comes_back_when_it_is_entered_again():
    club = Club(Format.SWISS, 3)
    club.do(entrants.withdraw, 1)
    club.do(entrants.enter, [Newcomer((11, 10))], club.rng)
    assert sorted(club.now.present) == sorted(club.now.entrants) == [1, 2, 3]


@pytest.mark.parametrize("format", [Format.SWISS, Format.ROUND_ROBIN])
def test_a_protest_between_a_draft_and_its_publishing_needs_the_override(format):
    club = Club(format, 4)
    club.draw()
    club.play()
    club.draft()
    club.win(1, disputed=True)
    with pytest.raises(Objection, match="draft_outdated"):
        club.do(draws.publish, 2)
    with pytest.raises(Objection, match="results_missing"):
        club.draft()


def test_those_left_at_a_ciapano_table_by_a_forfeit_all_get_a_win():
    club = Club(Format.INDIVIDUAL, 4, MatchPlan((CIAPANO,)))
    (match,) = club.draw()
    club.do(results.forfeit, match.id, [match.side_of(4)])
    assert [club.row(entrant).points for entrant in range(1, 5)] == [2, 2, 2, 0]


def test_time_can_be_called_again_in_a_decider():
    club = one_match(MatchPlan((TO_21,)), Format.KNOCKOUT)
    club.do(clock.call_time)
    club.win(1, 15, 15)
    club.do(clock.call_time)
    assert club.match_of(1).last_leg == club.match_of(1).open_leg == 2


@pytest.mark.parametrize(
    ("format", "options", "why"),
    [
        (Format.SWISS, {"match": MatchPlan(())}, "out_of_range"),
        (Format.SWISS, {"match": MatchPlan((CIAPANO,))}, "ciapano_format"),
        (Format.INDIVIDUAL, {"match": MatchPlan((CIAPANO, TO_21))}, "ciapano_format"),
        (Format.INDIVIDUAL, {"qualifiers": 4}, "no_final"),
        (Format.GROUPS, {"qualifiers": 5}, "out_of_range"),
        (Format.SWISS, {"qualifiers": 1}, "out_of_range"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(format, options, why):
    with pytest.raises(Objection, match=why):
        Club(format, 0, **options)
