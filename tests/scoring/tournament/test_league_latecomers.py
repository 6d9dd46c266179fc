"""A league that is under way takes in another entrant."""

from datetime import date

import pytest

from scoring.tournament import draws, entrants, progress, results, tables
from scoring.tournament.formats.round_robin import meetings_in
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format
from tests.scoring.tournament.club import Club


def league(size, played, **options):
    club = Club(Format.ROUND_ROBIN, size, first_day=date(2027, 1, 8), **options)
    club.draw()
    for round in club.now.rounds[:played]:
        for pairing in round.contests:
            club.do(results.forfeit, pairing.id, [1])
    club.enter()
    return club


def assert_all_meet(club, times=1):
    size, met = len(club.now.entrants), meetings_in(club.now.rounds)
    assert (set(met.values()), met.total()) == ({times}, size * (size - 1) * times)
    for round in club.now.rounds:
        assert len(round.entrants) == 2 * len(round.pairings)
        assert {club.now.matches[one.id].round for one in round.pairings} == {round.number}


@pytest.mark.parametrize(("size", "played", "rounds"), [(4, 1, 5), (6, 1, 7), (4, 0, 5), (5, 0, 5)])
def test_it_takes_the_fewest_rounds_and_leaves_what_was_played(size, played, rounds):
    club = league(size, played)
    before = club.now
    club.draft()
    club.do(draws.publish, club.now.next_round)
    assert len(club.now.rounds) == rounds
    assert club.now.rounds[:played] == before.rounds[:played]
    for match in before.matches.values():
        now = club.now.match(match.id)
        assert (now.sides, now.results) == (match.sides, match.results)
        assert now.pairing.day == club.now.plan.day_of(now.round)
    assert_all_meet(club)


def test_a_day_agreed_for_a_fixture_stays():
    club = league(4, 1)
    agreed = [match.id for match in club.now.unfinished]
    for match in agreed:
        club.do(tables.reschedule, match, date(2027, 3, 1))
    club.draw()
    assert {club.now.match(match).pairing.day for match in agreed} == {date(2027, 3, 1)}


def test_a_result_that_arrives_after_the_draft_calls_for_a_new_one():
    club = league(4, 1)
    club.draft()
    early = club.now.unfinished[0]
    club.do(results.forfeit, early.id, [0])
    with pytest.raises(Objection):
        club.do(draws.publish, club.now.next_round)
    club.draw()
    assert club.now.match(early.id).round == early.round
    assert_all_meet(club)


@pytest.mark.parametrize("double", [False, True])
def test_everyone_still_meets_after_that_draw_is_withdrawn_and_made_again(double):
    club = league(4, 1, double=double)
    club.draw()
    club.do(draws.withdraw, club.now.draws[-1])
    club.draw()
    assert_all_meet(club, 1 + double)


@pytest.mark.parametrize("today", [date(2027, 1, 8), date(2027, 1, 12), date(2027, 3, 2)])
def test_a_pair_brought_back_has_no_fixture_in_the_past_and_nobody_two_on_a_day(today):
    club = Club(Format.ROUND_ROBIN, 5, first_day=date(2027, 1, 8))
    club.draw()
    days = {match.id: match.pairing.day for match in club.now.unfinished}
    club.do(entrants.withdraw, 1, entrants.Leaving.FORFEIT)
    now, _ = progress.carry_out(club.now, entrants.check_in(club.now, 1), today)
    for match in now.unfinished:
        if 1 in match.pairing.entrants and days[match.id] < today:
            assert match.pairing.day >= today
        else:
            assert match.pairing.day == days[match.id]
    busy = {(one, match.pairing.day) for match in now.unfinished for one in match.pairing.entrants}
    assert len(busy) == 2 * len(days)
