"""A later change reaches whatever rests on it, and nothing else."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import pytest

from scoring.tournament import draws, entrants, planning, progress, results, reversals, tables
from scoring.tournament.entrants import Leaving, Newcomer
from scoring.tournament.evolve import replay
from scoring.tournament.lineup import game_id, players_of
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format, MatchPoints
from scoring.tournament.progress import NextStep
from scoring.tournament.round import Stage
from scoring.tournament.standings import standings
from tests.scoring.tournament.club import TO_21, TO_41, Club, pairs

FRIDAY = date(2027, 1, 8)
WEEK = timedelta(days=7)


def change(club, **settings):
    return club.do(planning.replan, replace(club.now.plan, **settings))


def reverse(club, winner, loser):
    """Give `winner` its earliest match against `loser`."""
    match = next(m for m in club.now.matches_of(winner) if loser in m.pairing.entrants)
    return club.win(winner, round=match.round, leg=1)


def groups_played(groups, size, qualifiers, **options):
    """Seeded, and with no upsets: the bracket is published."""
    club = Club(
        Format.GROUPS, groups * size, group_size=size, qualifiers=qualifiers, seeded=True, **options
    )
    club.seed_in_order()
    while progress.next_stage(club.now) is Stage.MAIN:
        club.draw()
        club.play()
    club.draw()
    return club


def knockout(size, rounds, **options):
    club = Club(Format.KNOCKOUT, size, seeded=True, **options)
    club.seed_in_order()
    for _ in range(rounds):
        club.draw()
        club.play()
    return club


def league(size=4, **options):
    """Round 1 has been played."""
    club = Club(Format.ROUND_ROBIN, size, first_day=FRIDAY, **options)
    for match in club.draw():
        club.win(min(match.pairing.entrants), round=1)
    return club


def answer(club, decision):
    club.do(decision, reversals.doubts(club.now)[0].match.id)


@pytest.mark.parametrize("groups", range(2, 7))
@pytest.mark.parametrize(("size", "qualifiers"), [(3, 2), (3, 3), (4, 3), (4, 4), (5, 5), (6, 6)])
def test_a_better_place_never_gets_a_worse_seed(groups, size, qualifiers):
    club = groups_played(groups, size, qualifiers)
    place = {row.entrant: row.place for table in standings(club.now) for row in table}
    bracket = club.now.rounds[-1].pairings
    sides = [sorted(place[one] for one in pairing.entrants) for pairing in bracket]
    # Ranked by their better entrant, the matches have ever stronger opponents, byes first.
    opponents = sorted((best, -(rest or [99])[0]) for best, *rest in sides)
    assert [other for _, other in opponents] == sorted(other for _, other in opponents)
    assert max(best for best, *_ in sides) <= min(side[1] for side in sides if side[1:])


def test_with_three_from_each_of_two_groups_the_winners_have_the_byes():
    club = groups_played(2, 4, 3)
    assert club.now.groups == ((1, 4, 5, 8), (2, 3, 6, 7))
    assert sorted(club.now.rounds[-1].byes) == [1, 2]
    assert club.pairs() == pairs((3, 5), (4, 6))


def test_a_group_s_first_and_second_change_places_in_a_bracket_that_has_not_begun():
    club = groups_played(2, 4, 2)
    assert club.pairs() == pairs((1, 3), (2, 4))
    reverse(club, 4, 1)
    club.give_the_places_earned()
    assert club.pairs() == pairs((4, 3), (2, 1))
    assert progress.next_step(club.now) is NextStep.WAIT


def test_the_bye_goes_with_first_place():
    club = groups_played(2, 4, 3)
    reverse(club, 4, 1)
    club.give_the_places_earned()
    assert sorted(club.now.rounds[-1].byes) == [2, 4]
    assert club.pairs() == pairs((3, 5), (1, 6))


@pytest.mark.parametrize(
    ("decision", "expected"),
    [(reversals.uphold, pairs((1, 3), (2, 4))), (reversals.replay_match, pairs((4, 3), (2, 1)))],
)
def test_once_either_match_has_begun_one_answer_settles_both(decision, expected):
    club = groups_played(2, 4, 2)
    club.begin(2)
    reverse(club, 4, 1)
    assert club.pairs() == pairs((1, 3), (2, 4))
    assert [len(knot) for knot in reversals.questions(club.now)] == [2]
    answer(club, decision)
    assert (club.pairs(), progress.next_step(club.now)) == (expected, NextStep.WAIT)


def test_a_bracket_stored_out_of_step_with_its_groups_changes_only_when_asked():
    club = groups_played(2, 4, 2)
    stored = club.now
    booked, *_mending = reverse(club, 4, 1)
    club.now = replay(stored, [booked])
    change(club, minutes=30)
    assert (club.pairs(), progress.next_step(club.now)) == (pairs((1, 3), (2, 4)), NextStep.DECIDE)


def test_an_entrant_who_has_left_forfeits_the_match_that_a_reversal_puts_it_in():
    club = groups_played(2, 4, 3)
    club.do(entrants.withdraw, 1)
    reverse(club, 4, 1)
    club.give_the_places_earned()
    match = club.match_of(1)
    assert match.sides[match.winners[0]] == (6,)


def test_the_finalists_are_first_and_second_when_the_final_stands():
    club = knockout(4, rounds=2)
    reverse(club, 4, 1)
    answer(club, reversals.uphold)
    club.do(progress.finish)
    assert club.places() == {1: 1, 2: 2, 3: 3, 4: 3}


def test_the_third_place_match_decides_third_and_fourth_when_it_stands():
    club = knockout(8, rounds=3, third_place=True)
    reverse(club, 4, 1)
    answer(club, reversals.uphold)
    club.do(progress.finish)
    assert club.places() == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 5, 7: 5, 8: 5}


def test_a_match_that_starts_again_takes_back_those_that_it_led_to():
    club = knockout(8, rounds=3, third_place=True)
    reverse(club, 8, 1)
    answer(club, reversals.replay_match)
    assert len(club.now.rounds) == 2
    club.win(8)
    assert club.pairs() == {frozenset((8, 2)), frozenset((4, 3))}
    club.play_to_the_end()
    assert club.places() == {2: 1, 8: 2, 3: 3, 4: 4, 1: 5, 5: 5, 6: 5, 7: 5}


def test_nobody_has_won_if_neither_finalist_comes():
    club = knockout(4, rounds=1)
    (final,) = club.draw()
    club.do(results.forfeit, final.id, [0, 1])
    club.do(progress.finish)
    assert club.now.is_finished
    assert club.now.winner is None


def test_a_knockout_finished_early_has_no_winner_and_goes_on_when_reopened():
    club = knockout(8, rounds=1)
    club.do(progress.finish, early=True)
    assert club.now.winner is None
    club.do(progress.reopen)
    assert not club.do(progress.reopen)
    club.play_to_the_end()
    assert club.now.winner == 1


@pytest.mark.parametrize(
    "settings", [{"minutes": 40}, {"tables": 9}, {"first_day": FRIDAY + WEEK}, {"days_between": 3}]
)
def test_a_finished_tournament_stays_finished_when_its_settings_change(settings):
    club = league()
    club.play_to_the_end()
    before = club.now
    change(club, **settings)
    assert club.now.plan == replace(before.plan, **settings)
    assert (club.now.places, club.now.rounds) == (before.places, before.rounds)


@pytest.mark.parametrize("settings", [{"rounds": 3}, {"points": MatchPoints(win=3)}])
def test_what_decided_the_places_changes_only_after_reopening(settings):
    club = Club(Format.SWISS, 4, rounds=2)
    club.play_to_the_end()
    with pytest.raises(Objection, match="reopen_first"):
        change(club, **settings)
    club.do(progress.reopen)
    assert change(club, **settings)


def test_a_finished_tournament_takes_no_substitute_and_keeps_its_draws():
    club = knockout(2, rounds=1)
    club.do(progress.finish)
    with pytest.raises(Objection, match="finished"):
        club.do(entrants.substitute, 1, 10, 99)
    with pytest.raises(Objection, match="finished"):
        club.do(draws.withdraw, 1, anyway=True)


def test_a_setting_that_the_draw_has_used_up_is_refused():
    with pytest.raises(Objection, match="third_place"):
        change(knockout(4, rounds=2), third_place=True)
    with pytest.raises(Objection, match="double"):
        change(league(double=True), double=False)


def test_unplayed_fixtures_follow_the_league_s_days_unless_they_have_their_own():
    club = league()
    agreed = club.match_of(1, round=2)
    club.do(tables.reschedule, agreed.id, date(2027, 5, 1))
    change(club, first_day=FRIDAY + timedelta(days=1), days_between=14)
    days = [sorted(str(pairing.day) for pairing in round.pairings) for round in club.now.rounds]
    assert days == [["2027-01-08"] * 2, ["2027-01-23", "2027-05-01"], ["2027-02-06"] * 2]


def test_unplayed_fixtures_take_the_league_s_new_games_on_a_fresh_scorecard():
    club = league()
    game = game_id(club.now, club.match_of(1), 1)
    change(club, match=MatchPlan((TO_41,)))
    assert [match.plan.legs for match in club.now.matches_of(1)] == [(TO_21,), (TO_41,), (TO_41,)]
    assert game_id(club.now, club.match_of(1), 1) != game


@pytest.mark.parametrize("entered_again", [False, True])
def test_a_pair_brought_back_to_a_league_plays_its_fixtures_on_the_league_s_days(entered_again):
    club = league()
    club.do(entrants.withdraw, 1, Leaving.FORFEIT)
    change(club, days_between=14)
    if entered_again:
        club.do(entrants.enter, [Newcomer((10, 11))], club.rng)
    else:
        club.do(entrants.check_in, 1)
    due = [match.pairing.day for match in club.now.matches_of(1) if match.open_leg]
    assert due == [FRIDAY + 2 * WEEK, FRIDAY + 4 * WEEK]


def test_a_return_lifts_no_forfeit_of_the_desk_s_and_wins_against_a_pair_that_has_left_since():
    club = league()
    missed, last = club.now.matches_of(1)[1:]
    club.do(results.forfeit, missed.id, [missed.side_of(1)])
    club.do(entrants.withdraw, 1, Leaving.FORFEIT)
    club.do(entrants.withdraw, *last.opponents_of(1), Leaving.FORFEIT)
    club.do(entrants.check_in, 1)
    assert club.now.match(missed.id).absent == (missed.side_of(1),)
    assert club.now.match(last.id).winners == (last.side_of(1),)


def test_a_pair_brought_back_meets_whoever_entered_the_league_while_it_was_away():
    club = league()
    club.do(entrants.withdraw, 1, Leaving.FORFEIT)
    club.enter()
    club.draw()
    club.do(entrants.check_in, 1)
    [fixture] = (match for match in club.now.matches_of(1) if match.opponents_of(1) == [5])
    assert fixture.open_leg == 1


@pytest.mark.parametrize("size", range(3, 13))
@pytest.mark.parametrize("played", [1, 2])
def test_a_late_entrant_lengthens_a_round_robin_by_no_more_than_it_must(size, played):
    club = Club(Format.ROUND_ROBIN, size)
    for _ in range(played):
        club.draw()
        club.play()
    club.enter()
    club.play_to_the_end()
    met = [frozenset(match.pairing.entrants) for match in club.now.matches.values()]
    assert sorted(map(sorted, met)) == [list(two) for two in combinations(range(1, size + 2), 2)]
    assert len(club.now.rounds) == played + size


def test_a_substitute_who_never_played_has_no_share_in_the_place():
    club = knockout(4, rounds=1)
    club.do(entrants.substitute, 1, 11, 98)
    club.do(entrants.substitute, 1, 98, 99)
    assert club.now.entrants[1].former_players == (11,)


def test_each_leg_keeps_those_who_played_it():
    club = Club(Format.SWISS, 2, MatchPlan((TO_21, TO_21)), rounds=3)
    club.draw()
    club.play()
    club.draw()
    club.win(1)
    club.do(entrants.substitute, 1, 11, 99)
    club.play()
    club.draw()
    club.win(2, round=1, leg=1)
    played = [players_of(club.now, match, 1) for match in club.now.matches_of(1)]
    assert played == [(10, 11), (10, 11, 99), (10, 99)]
