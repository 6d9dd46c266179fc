"""A knockout of Ciapanò, in which the best two of each table go on."""

import pytest

from scoring.rules import EVERY_PRESET
from scoring.tournament import advice, entrants, progress, results, reversals
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format
from scoring.tournament.result import Booking, How, played
from tests.scoring.tournament.club import CIAPANO, Club


def club_of(size, game=CIAPANO, **options):
    return Club(Format.KNOCKOUT, size, MatchPlan((game,)), entrant_size=1, **options)


def book(club, match, count=lambda entrant: entrant):
    """By default each count is the entrant's number, so the lowest numbers go on."""
    counts = [count(entrant) for entrant in match.pairing.entrants]
    winners = [side for side, each in enumerate(counts) if each == min(counts)]
    club.do(results.book, match.id, 1, Booking(None, played(CIAPANO, winners, counts, How.PLAYED)))


def play_a_round(club):
    """Gives each table's entrants, the best first."""
    matches = club.draw()
    for match in matches:
        book(club, match)
    return [sorted(match.pairing.entrants) for match in matches]


@pytest.mark.parametrize("table_size", [3, 4, 5])
@pytest.mark.parametrize("size", [3, 5, 6, 11, 23])
def test_any_field_comes_down_to_one_table_in_the_rounds_foretold(size, table_size):
    club = club_of(size, table_size=table_size)
    due = set(club.now.present)
    while progress.next_stage(club.now):
        tables = play_a_round(club)
        assert club.now.rounds[-1].entrants == due
        assert {len(table) for table in tables} <= {3, 4, 5}
        due = {entrant for table in tables for entrant in table[:2]}
    assert len(tables) == 1
    assert len(club.now.rounds) == advice.outline(club.now.plan, size).rounds


def test_level_counts_need_no_decider_and_the_lot_says_who_goes_on():
    club = club_of(8)
    level, other = club.draw()
    book(club, level, lambda _: 33)
    book(club, other)
    by_lot = [entrant for entrant in club.now.present if entrant in level.pairing.entrants]
    [final] = club.draw()
    assert set(final.pairing.entrants) == {*by_lot[:2], *sorted(other.pairing.entrants)[:2]}


def test_one_who_leaves_gives_way_to_the_next_at_the_table():
    club = club_of(8)
    (first, second, third, _), others = play_a_round(club)
    club.do(entrants.withdraw, first)
    assert play_a_round(club) == [sorted([second, third, *others[:2]])]


def test_three_play_the_final_if_the_fourth_leaves():
    club = club_of(8)
    (first, second, *_), others = play_a_round(club)
    club.draw()
    club.do(entrants.withdraw, first, entrants.Leaving.FORFEIT)
    [final] = club.now.unfinished
    book(club, final)
    club.do(progress.finish)
    order = [*sorted([second, *others[:2]]), first]
    assert [club.places()[entrant] for entrant in order] == [1, 2, 3, 4]


def test_it_ends_when_too_few_are_left_for_a_table():
    club = club_of(6, table_size=3)
    stay, leave = play_a_round(club)
    for entrant in leave:
        club.do(entrants.withdraw, entrant)
    club.do(progress.finish)
    assert [club.places()[entrant] for entrant in stay] == [1, 3, 5]


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_corrected_count_gives_the_seat_to_the_one_who_earned_it(has_begun):
    club = club_of(8)
    (first, second, third, _), others = play_a_round(club)
    [final] = club.draw()
    if has_begun:
        club.begin(first)
    book(club, club.match_of(third), lambda entrant: 40 if entrant == second else entrant)
    assert reversals.doubts(club.now)
    club.do(reversals.replay_match, final.id)
    assert club.now.rounds[-1].entrants == {first, third, *others[:2]}


def test_a_correction_among_the_two_who_went_on_moves_nobody():
    club = club_of(16)
    (first, second, *_), *_ = play_a_round(club)
    drawn = club.draw()
    book(club, club.match_of(first, 1), lambda entrant: 0 if entrant == second else entrant)
    assert club.now.matches_in(club.now.rounds[-1]) == drawn


def test_chiamatre_has_no_knockout():
    with pytest.raises(Objection):
        club_of(8, Leg(EVERY_PRESET["chiamatre"]))
