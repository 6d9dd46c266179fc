"""What goes wrong at the desk on a club evening."""

import pytest

from scoring.tournament import advice, draws, entrants, progress, results, reversals
from scoring.tournament.entrants import Leaving
from scoring.tournament.lineup import game_id, lineup
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import Format, TieBreak
from scoring.tournament.progress import NextStep
from scoring.tournament.score_line import Fate
from scoring.tournament.standings import standings
from tests.scoring.tournament.club import Club, pairs


def test_a_second_press_draws_and_publishes_nothing():
    club = Club(Format.SWISS, 32)
    assert club.do(draws.draft, 1, club.rng)
    assert not club.do(draws.draft, 1, club.rng)
    assert club.do(draws.publish, 1)
    assert not club.do(draws.publish, 1)
    assert not club.do(draws.draft, 1, club.rng)
    (round,) = club.now.rounds
    assert [match.table for match in club.now.matches_in(round)] == list(range(1, 17))


def test_a_missing_result_is_named_and_only_pairing_can_override_it():
    club = Club(Format.SWISS, 32, rounds=2)
    missing = club.draw()[6]
    club.play(but=[missing.id])
    with pytest.raises(Objection) as refused:
        club.draft()
    assert (refused.value.why, refused.value.facts) == (
        Ground.RESULTS_MISSING,
        {"matches": [missing.id]},
    )
    assert len(club.draw(anyway=True)) == 16
    club.play(but=[missing.id])
    with pytest.raises(Objection, match="results_missing"):
        club.do(progress.finish, early=True)


def test_after_an_override_the_late_table_plays_on_and_its_pairs_are_waited_for():
    club = Club(Format.SWISS, 8)
    late = club.draw()[1]
    club.play(but=[late.id])
    club.draw(anyway=True)
    assert club.now.match_at(2).id == late.id
    assert [club.match_of(entrant).table for entrant in late.pairing.entrants] == [None, None]
    club.win(late.pairing.entrants[0], round=1)
    assert all(club.match_of(entrant).table for entrant in late.pairing.entrants)


def test_a_reversed_result_changes_standings_and_later_draws_but_no_played_pairing():
    club = Club(Format.SWISS, 16, rounds=4)
    for _ in range(2):
        club.draw()
        club.play()
    club.draw()
    (loser,) = club.match_of(1, round=1).opponents_of(1)
    rounds, points = club.now.rounds, club.row(loser).points
    club.win(loser, round=1)
    assert (club.row(1).points, club.row(loser).points) == (2, points + 2)
    assert club.now.rounds == rounds
    club.play()
    (unbeaten,) = (row for row in standings(club.now)[0] if row.points == 6 and row.place == 1)
    assert unbeaten.entrant != 1
    assert unbeaten.entrant in club.draw()[0].pairing.entrants


def test_a_draft_made_before_a_reversal_cannot_be_published():
    club = Club(Format.SWISS, 4)
    club.draw((1, 2))
    club.play()
    club.draft()
    club.win(2)
    with pytest.raises(Objection, match="draft_outdated"):
        club.do(draws.publish, 2)
    club.draw()
    assert club.pairs() == pairs((2, 3), (1, 4))


def final_drawn(**options):
    club = Club(Format.KNOCKOUT, 4, **options)
    club.draw((1, 2))
    club.play()
    club.draw()
    return club


def test_the_true_winner_takes_the_place_unasked_only_in_a_match_that_waits_for_a_table():
    club = Club(Format.KNOCKOUT, 8, tables=1)
    club.draw()
    club.play()
    for semi_final in club.draw():
        feeder = club.match_of(semi_final.pairing.entrants[0], round=1)
        club.win(max(feeder.pairing.entrants), round=1)
        assert (semi_final.id in club.now.matches) == (semi_final.table is not None)


def test_the_true_winner_takes_the_place_and_the_table():
    club = final_drawn(third_place=True)
    old = club.match_of(3)
    club.win(2, round=1)
    club.give_the_places_earned()
    assert club.pairs() == pairs((2, 3), (1, 4))
    assert club.match_of(3).table == old.table
    assert old.id not in club.now.matches


@pytest.mark.parametrize(
    ("answer", "final"), [(reversals.uphold, (1, 3)), (reversals.replay_match, (2, 3))]
)
def test_once_that_match_has_begun_the_organiser_is_asked(answer, final):
    club = final_drawn()
    club.begin(1)
    club.win(2, round=1)
    (doubt,) = reversals.doubts(club.now)
    assert (club.pairs(), set(doubt.rightful)) == (pairs((1, 3)), {2, 3})
    assert progress.next_step(club.now) is NextStep.DECIDE
    with pytest.raises(Objection, match="bracket_in_doubt"):
        club.do(progress.finish)
    club.do(answer, doubt.match.id)
    assert club.pairs() == pairs(final)
    club.play_to_the_end()
    assert club.places()[final[0]] == 1


def test_the_final_and_the_third_place_match_are_settled_together_and_asked_about_anew():
    club = final_drawn(third_place=True)
    club.begin(1)
    club.win(2, round=1)
    assert club.pairs() == pairs((1, 3), (2, 4))
    club.do(reversals.uphold, club.match_of(1).id)
    assert not reversals.doubts(club.now)
    club.win(4, round=1)
    club.do(reversals.replay_match, club.match_of(1).id)
    assert [set(match.entrants) for match in club.now.rounds[1].pairings] == [{2, 4}, {1, 3}]


def test_a_reversal_that_changes_who_qualifies_changes_the_final():
    club = Club(Format.ROUND_ROBIN, 4, qualifiers=2)
    for _ in range(3):
        club.draw()
        club.play()
    club.draw()
    assert club.pairs() == pairs((1, 2))
    meeting = next(match for match in club.now.matches_of(3) if 2 in match.pairing.entrants)
    club.win(3, round=meeting.round)
    club.give_the_places_earned()
    assert club.pairs() == pairs((1, 3))


def test_a_late_pair_reads_absent_and_makes_a_bye():
    club = Club(Format.SWISS, 32)
    club.draw()
    club.play()
    club.enter()
    assert len(club.draw()) == 16
    assert len(club.now.rounds[1].byes) == 1
    assert club.row(33).lines[0].fate is Fate.ABSENT


@pytest.mark.parametrize("leaving", Leaving)
def test_a_pair_that_leaves_keeps_its_results_and_is_never_paired_again(leaving):
    club = Club(Format.SWISS, 8)
    club.draw()
    club.play()
    club.draw()
    (opponent,) = club.match_of(1).opponents_of(1)
    with pytest.raises(Objection, match="choice_needed"):
        club.do(entrants.withdraw, 1)
    club.do(entrants.withdraw, 1, leaving)
    if leaving is Leaving.FORFEIT:
        assert club.row(opponent).lines[1].fate is Fate.WIN
    else:
        assert len(club.now.rounds) == 1
    drawn = len(club.now.rounds)
    club.play_to_the_end()
    assert all(1 not in round.entrants for round in club.now.rounds[drawn:])
    assert club.row(1).points == 2


@pytest.mark.parametrize("format", [Format.SWISS, Format.ROUND_ROBIN, Format.GROUPS])
def test_a_qualifier_who_leaves_changes_no_standing_and_gives_way_to_the_next(format):
    club = Club(format, 4, rounds=3, qualifiers=2)
    for _ in range(3):
        club.draw()
        club.play()
    before = standings(club.now)
    club.do(entrants.withdraw, 1)
    club.draw()
    assert club.pairs() == pairs((2, 3))
    assert standings(club.now) == before


def test_when_neither_pair_comes_nobody_wins_and_the_round_closes():
    club = Club(Format.SWISS, 4)
    club.draw((1, 2))
    club.do(results.forfeit, club.match_of(1).id, [0, 1])
    club.play()
    assert (club.match_of(1).winners, club.row(1).points, club.row(2).points) == ((), 0, 0)
    assert progress.next_step(club.now) is NextStep.DRAW


def test_in_a_knockout_the_next_opponent_has_a_bye():
    club = Club(Format.KNOCKOUT, 4)
    club.draw((1, 2))
    club.do(results.forfeit, club.match_of(1).id, [0, 1])
    club.play_to_the_end()
    assert club.places() == {3: 1, 4: 2, 1: 3, 2: 3}


def test_five_different_pairs_get_the_bye():
    club = Club(Format.SWISS, 31, rounds=5)
    club.play_to_the_end(club.rng.choice)
    assert len({bye for round in club.now.rounds for bye in round.byes}) == 5


@pytest.mark.parametrize("winners", [(1, 3, 1, 2), (1, 4, 1, 4), (2, 3, 3, 2), (2, 4, 3, 4)])
def test_the_third_round_of_four_avoids_a_rematch_whatever_the_standings(winners):
    club = Club(Format.SWISS, 4, rounds=3)
    for pair, round_winners in (((1, 2), winners[:2]), ((1, 3), winners[2:])):
        club.draw(pair)
        for winner in round_winners:
            club.win(winner)
    club.draw()
    assert club.pairs() == pairs((1, 4), (2, 3))


@pytest.mark.parametrize("seed", range(20))
def test_six_pairs_get_five_rounds_without_a_rematch_and_a_marked_sixth(seed):
    club = Club(Format.SWISS, 6, rounds=6, seed=seed)
    assert advice.outline(club.now.plan, 6).rounds_without_rematch == 5
    club.play_to_the_end(club.rng.choice)
    marked = [sum(pairing.rematch for pairing in round.pairings) for round in club.now.rounds]
    assert marked == [0, 0, 0, 0, 0, 3]


def test_a_tie_with_a_bye_shows_every_term_and_the_one_that_decided():
    club = Club(Format.SWISS, 3, seeded=True)
    club.seed_in_order()
    club.draw()
    club.win(1, 21, 15)
    with_bye, winner = club.row(3), club.row(1)
    assert (with_bye.place, winner.place, with_bye.points, winner.points) == (1, 2, 2, 2)
    assert with_bye.decided_by is winner.decided_by is TieBreak.POINT_DIFFERENCE
    assert [term.value for term in with_bye.terms[:4]] == [None, 11, 21, 2]
    assert [term.value for term in winner.terms[:4]] == [None, 6, 21, 0]
    (part,) = with_bye.terms[1].parts
    assert (part.line.fate, part.value) == (Fate.BYE, 11)


@pytest.mark.parametrize("seed", range(6))
def test_head_to_head_decides_nothing_in_a_circle(seed):
    club = Club(Format.ROUND_ROBIN, 3, seed=seed)
    circle = {frozenset((1, 2)): (1, 21, 20), frozenset((2, 3)): (2, 21, 5)}
    for _ in range(3):
        (match,) = club.draw()
        club.win(*circle.get(frozenset(match.pairing.entrants), (3, 21, 15)))
    assert club.order() == [2, 1, 3]
    assert {club.row(entrant).terms[0].value for entrant in (1, 2, 3)} == {2}
    assert {club.row(entrant).decided_by for entrant in (1, 2, 3)} == {TieBreak.POINT_DIFFERENCE}


@pytest.mark.parametrize("format", Format)
def test_a_fixed_table_is_kept_and_changes_no_pairing(format):
    free, fixed = (
        Club(format, 12, tables=2, qualifiers=2 * (format is Format.GROUPS)) for _ in "ab"
    )
    fixed.do(entrants.fix_table, 7, 1)
    for club in (free, fixed):
        club.play_to_the_end(max)
    assert {match.table for match in fixed.now.matches_of(7) if match.pairing.is_contest} == {1}
    rounds = range(len(free.now.rounds))
    assert [fixed.pairs(round) for round in rounds] == [free.pairs(round) for round in rounds]


def test_a_substitute_plays_from_the_next_leg_that_has_not_begun():
    club = Club(Format.SWISS, 2)
    club.draw()
    club.play()
    (match,) = club.draw()
    unbegun = game_id(club.now, match, 1)
    club.do(entrants.substitute, 1, 11, 99)
    assert set(lineup(club.now, match, 1).players) == {10, 99, 20, 21}
    assert game_id(club.now, match, 1) != unbegun
    assert club.now.entrants[1].former_players == (11,)
    assert club.row(1).points == 2
