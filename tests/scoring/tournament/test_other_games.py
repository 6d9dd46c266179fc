"""Tournaments of the other games: briscola as a leg, a perdere, Chiamatre and Marafone."""

from dataclasses import replace

import pytest

from scoring.rules import EVERY_PRESET
from scoring.tournament import results
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import Format
from tests.scoring.tournament.club import TO_41, Club

BRISCOLA, MARAFONE, CHIAMATRE = (
    Leg(EVERY_PRESET[name]) for name in ("briscola", "marafone", "chiamatre")
)
A_PERDERE = Leg(replace(EVERY_PRESET["other"], wins="lowest"))


def test_briscola_counts_the_same_beside_tressette_whether_scored_or_only_named():
    club = Club(Format.SWISS, 4, MatchPlan((BRISCOLA, TO_41)))
    club.draw((1, 2), (3, 4))
    club.win(1, 4, 1)
    match = club.match_of(3)
    club.do(results.name_winner, match.id, 1, match.side_of(3))
    for winner in (1, 3):
        club.win(winner, 41, 30)
    assert [(club.row(one).points, club.row(one).difference) for one in (1, 3)] == [(2, 11)] * 2


def test_a_game_that_the_lowest_count_wins_can_be_a_knockout_of_single_players():
    club = Club(Format.KNOCKOUT, 5, MatchPlan((A_PERDERE,)), entrant_size=1)
    club.play_to_the_end()
    assert club.now.winner == 1
    assert sorted(club.match_of(1).results[0].points) == [10, 31]


def test_chiamatre_seats_four_alone_and_the_others_take_turns_at_the_bye():
    club = Club(Format.INDIVIDUAL, 9, MatchPlan((CHIAMATRE,)), rounds=3)
    club.play_to_the_end()
    assert {len(one.sides) for round in club.now.rounds for one in round.contests} == {4}
    assert len({bye for round in club.now.rounds for bye in round.byes}) == 3


def test_marafone_is_refused_for_single_players_before_any_draw():
    with pytest.raises(Objection) as refused:
        Club(Format.KNOCKOUT, 2, MatchPlan((MARAFONE,)), entrant_size=1)
    assert refused.value.why is Ground.GAME_NEEDS_PAIRS


def test_a_bye_in_briscola_of_five_deals_books_no_more_deals_than_are_played():
    five_deals = Leg(replace(EVERY_PRESET["briscola"], hands=5))
    club = Club(Format.SWISS, 3, MatchPlan((five_deals,)))
    club.draw()
    row = club.row(club.now.rounds[0].byes[0])
    assert (row.scored, row.conceded) == (3, 1)
