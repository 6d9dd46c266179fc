"""Knockouts in which a loss need not be the end."""

from collections import Counter
from hashlib import sha256

import pytest

from scoring.tournament import (
    entrants,
    progress,
    reversals,
)
from scoring.tournament.entrants import Leaving
from scoring.tournament.formats import bracket
from scoring.tournament.layout import Wing
from scoring.tournament.participation import has_played
from tests.scoring.tournament.club import pairs
from tests.scoring.tournament.knockouts import (
    CONSOLATION,
    PLAY_OFF,
    SIZES,
    answer,
    contests,
    finished,
    in_play,
    loser,
    seeded,
)


def in_wing(tournament, wing):
    matches = tournament.matches.values()
    chosen = (one for one in matches if tournament.layout.column(one.round).wing is wing)
    return {entrant for match in chosen for entrant in match.pairing.entrants}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("options", [{"lives": 2}, {"lives": 2, "afresh": True}, {"lives": 3}])
def test_everybody_but_the_winner_loses_as_often_as_there_are_lives(size, options):
    end = finished(size, **options)
    losses = Counter(map(loser, contests(end)))
    assert losses.pop(end.winner, 0) < end.plan.lives
    assert list(losses.values()) == [end.plan.lives] * (size - 1)


@pytest.mark.parametrize("afresh", [False, True])
@pytest.mark.parametrize(("single_final", "matches"), [(False, 7), (True, 6)])
def test_the_final_is_played_again_unless_the_club_says_not(afresh, single_final, matches):
    club = seeded(4, lives=2, afresh=afresh, single_final=single_final)
    while len(contests(club.now)) < 6:
        club.play()
        club.draw()
    assert in_play(club) == pairs((1, 2))
    club.play_to_the_end(max)
    assert (len(contests(club.now)), club.places()) == (matches, {2: 1, 1: 2, 3: 3, 4: 4})


@pytest.mark.parametrize("size", SIZES[3:])
def test_the_consolation_is_for_those_who_lose_their_first_match_bye_or_not(size):
    end = finished(size, **CONSOLATION)
    first = {one: next(m for m in end.matches_of(one) if len(m.sides) > 1) for one in end.drawn}
    beaten = {entrant for entrant, match in first.items() if loser(match) == entrant}
    assert in_wing(end, Wing.CONSOLATION) == beaten
    place = {one.entrant: one.place for one in end.places}
    assert place[bracket.consolation_winner(end)] == size - len(beaten) + 1


@pytest.mark.parametrize(("size", "main"), [(6, 4), (11, 8), (16, 12), (20, 16), (27, 16)])
def test_a_play_off_fills_the_bracket_with_the_losers_of_a_round_that_all_play(size, main):
    end = finished(size, **PLAY_OFF)
    assert len(end.rounds[0].byes) == size % 2
    assert len(in_wing(end, Wing.MAIN)) == main
    assert in_wing(end, Wing.PLAY_OFF) <= set(map(loser, end.matches_in(end.rounds[0])))


def test_no_shape_of_a_bracket_changes_since_stored_matches_name_their_slots():
    shapes = [
        [[*slot.position, *((*one.source, str(one.takes)) for one in slot.feeds)] for slot in slots]
        for options in ({}, PLAY_OFF, CONSOLATION, {"lives": 2})
        for size in (3, 6, 13, 24)
        for slots in [seeded(size, third_place=True, **options).now.layout.slots.values()]
    ]
    assert sha256(repr(shapes).encode()).hexdigest()[:12] == "007d96428734"


def test_one_answer_moves_both_sides_of_a_reversed_result():
    club = seeded(4, lives=2)
    club.play()
    club.win(4, round=1)
    answer(club, reversals.replay_match)
    assert in_play(club) == pairs((4, 2), (1, 3))


def test_a_match_that_is_let_stand_keeps_the_other_side_on_its_way_too():
    club = seeded(8, lives=2)
    for winner in (1, 4):
        club.win(winner)
    club.win(1)
    club.win(8, round=1)
    answer(club, reversals.uphold)
    club.play_to_the_end()
    assert [club.places()[entrant] for entrant in (1, 8)] == [1, 7]


def test_a_final_that_a_reversal_makes_needless_is_not_played_again():
    club = seeded(2, lives=2)
    club.win(1)
    club.win(2)
    club.win(1, round=2)
    answer(club, reversals.replay_match)
    club.do(progress.finish)
    assert club.places() == {1: 1, 2: 2}


def test_whoever_leaves_gives_a_bye_in_the_losers_bracket_too():
    club = seeded(4, lives=2)
    club.do(entrants.withdraw, 4, Leaving.FORFEIT)
    club.win(2)
    assert in_play(club) == pairs((1, 2))
    club.play_to_the_end()
    assert club.places() == {1: 1, 2: 2, 3: 3, 4: 4}


@pytest.mark.parametrize("options", [{}, {"afresh": True}])
def test_a_heat_that_stops_after_a_round_places_its_byes_with_its_winners(options):
    club = seeded(7, **options)
    club.play()
    club.do(progress.finish, early=True)
    assert club.places() == {1: 1, 2: 1, 3: 1, 4: 1, 5: 5, 6: 5, 7: 5}
    assert has_played(club.now, 1)
