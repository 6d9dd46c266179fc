"""Knockouts in which a loss need not be the end, and in which nobody waits for a whole round."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime
from hashlib import sha256
from uuid import uuid4

import pytest

from scoring.tournament import (
    advice,
    buy_backs,
    clock,
    draws,
    entrants,
    planning,
    progress,
    reversals,
)
from scoring.tournament.entrants import Leaving
from scoring.tournament.events import Booked, Drawn
from scoring.tournament.evolve import replay
from scoring.tournament.formats import bracket, lives
from scoring.tournament.layout import Wing
from scoring.tournament.match_plan import Length, MatchPlan
from scoring.tournament.objection import Objection
from scoring.tournament.participation import has_played
from scoring.tournament.plan import Format, SecondChance, Session
from scoring.tournament.progress import NextStep
from scoring.tournament.result import Booking, How, played
from scoring.tournament.round import Pairing, Round, Stage
from tests.scoring.tournament import simulation
from tests.scoring.tournament.club import BRISCOLA, TO_21, TO_41, Club, pairs

PLAY_OFF = {"second_chance": SecondChance.PLAY_OFF}
CONSOLATION = {"second_chance": SecondChance.CONSOLATION}
SIZES = [*range(2, 14), 17, 27]


def seeded(size, **options):
    club = Club(Format.KNOCKOUT, size, seeded=True, **options)
    club.seed_in_order()
    club.draw()
    return club


def finished(size, **options):
    club = Club(Format.KNOCKOUT, size, seed=size, **options)
    club.play_to_the_end(club.rng.choice)
    return club.now


def contests(tournament):
    return [match for match in tournament.matches.values() if match.pairing.is_contest]


def loser(match):
    return match.sides[1 - match.winners[0]][0]


def in_wing(tournament, wing):
    matches = tournament.matches.values()
    chosen = (one for one in matches if tournament.layout.column(one.round).wing is wing)
    return {entrant for match in chosen for entrant in match.pairing.entrants}


def in_play(club):
    return {frozenset(match.pairing.entrants) for match in club.now.unfinished}


def answer(club, decision):
    [knot] = reversals.questions(club.now)
    club.do(decision, knot[0].match.id)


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


@pytest.mark.parametrize("size", SIZES)
def test_a_draw_made_afresh_shares_out_the_byes_and_pairs_equal_losses(size):
    end = finished(size, lives=3)
    losses, byes = Counter(), Counter()
    for round in end.rounds:
        assert len(round.byes) == len(round.entrants) % 2
        assert all(byes[one] == min(byes[other] for other in round.entrants) for one in round.byes)
        uneven = [one for one in round.contests if len({losses[e] for e in one.entrants}) > 1]
        assert len(uneven) < len({losses[entrant] for entrant in round.entrants})
        byes.update(round.byes)
        losses.update(map(loser, end.matches_in(round)))


def test_a_draw_made_afresh_avoids_a_rematch():
    for seed in range(10):
        club = Club(Format.KNOCKOUT, 16, seed=seed, lives=3)
        for _ in range(3):
            club.draw()
            club.play(club.rng.choice)
        assert len(club.pairs(0) | club.pairs(1) | club.pairs(2)) == 24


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


@pytest.mark.parametrize("options", [{}, PLAY_OFF, CONSOLATION, {"lives": 2}])
def test_no_table_is_free_while_a_match_is_ready(options):
    club, minutes, idle = simulation.run(0, **options)
    assert idle == 0
    assert minutes < simulation.round_by_round(club.now, 0)


def test_a_match_of_a_later_day_takes_no_table_from_today():
    days = (Session(date(2027, 3, day), round=day, knockout=True) for day in (1, 2))
    club = seeded(8, schedule=tuple(days))
    club.win(1)
    club.win(4)
    assert club.match_of(1).table is None
    club.play(but=[club.match_of(1).id])
    assert club.match_of(1).table


def test_time_is_not_called_on_a_match_that_sat_down_under_the_last_rounds_clock():
    club = seeded(8, minutes=30)
    club.do(clock.start, datetime(2027, 3, 1, 20, tzinfo=UTC), 30)
    club.win(1)
    club.win(4)
    club.do(clock.call_time)
    assert [clock.is_called(club.now, club.match_of(one)) for one in (1, 2)] == [False, True]
    assert clock.ends_for(club.now, club.match_of(1)) is None
    club.win(2)
    club.win(3)
    assert clock.awaits_start(club.now)


def test_a_result_can_be_protested_until_the_next_match_has_begun():
    club = seeded(4)
    club.play()
    assert club.now.protest_is_open(club.match_of(4))
    club.begin(1)
    assert not club.now.protest_is_open(club.match_of(4))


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


@pytest.mark.parametrize(
    ("decision", "champion"), [(reversals.replay_match, 4), (reversals.uphold, 2)]
)
def test_drawn_afresh_a_true_winner_takes_the_place_unless_the_match_stands(decision, champion):
    club = seeded(4, afresh=True)
    club.play()
    club.draw()
    club.win(4, round=1)
    answer(club, decision)
    club.play_to_the_end(max)
    assert club.now.winner == champion


def test_a_life_is_bought_once_by_the_stated_round_and_returned_only_unused():
    club = seeded(8, buy_back_until=2)
    club.play()
    assert sorted(lives.may_buy(club.now)) == [5, 6, 7, 8]
    for decision, entrant in [(buy_backs.buy, 7), (buy_backs.buy, 8), (buy_backs.give_back, 7)]:
        club.do(decision, entrant)
    club.do(buy_backs.buy, 6)
    club.draw()
    assert club.now.rounds[-1].entrants == {1, 2, 3, 4, 6, 8}
    for decision, entrant in [(buy_backs.buy, 7), (buy_backs.buy, 1), (buy_backs.give_back, 8)]:
        with pytest.raises(Objection):
            club.do(decision, entrant)
    club.play()
    assert len(lives.may_buy(club.now)) == 2
    assert 8 not in lives.may_buy(club.now)
    club.draw()
    club.play()
    assert lives.may_buy(club.now) == []


def test_a_length_changes_the_tressette_games_and_lasts_into_later_rounds():
    mixed = MatchPlan((TO_41, BRISCOLA, TO_41), best_of=True)
    plan = Club(Format.KNOCKOUT, 0, mixed, lengths=(Length(2, 3), Length(4, target=51))).now.plan
    assert plan.match_with(8) == mixed
    assert [leg.target for leg in plan.match_with(4).legs] == [51, 0, 51]
    assert plan.match_with(2).parts == (plan.match_with(4),) * 3
    assert advice.outline(plan, 8).minutes > advice.outline(replace(plan, lengths=()), 8).minutes


def test_a_final_that_has_not_begun_takes_a_new_length():
    club = seeded(4)
    club.play()
    club.do(planning.replan, replace(club.now.plan, lengths=(Length(2, target=41),)))
    assert [club.match_of(1, round).plan.leg(1).target for round in (1, 2)] == [21, 41]


@pytest.mark.parametrize("results", [1, 2])
def test_a_knockout_that_was_stored_round_by_round_goes_on_from_where_it_stood(results):
    def drawn(number, *sides):
        pairings = tuple(Pairing(uuid4(), ((one,), (other,))) for one, other in sides)
        return Drawn((Round(number, Stage.KNOCKOUT, pairings),))

    def won(draw):
        booking = Booking(None, played(TO_21, [0], (21, 15), How.PAPER))
        return [Booked(pairing.id, 1, booking) for pairing in draw.rounds[0].pairings]

    club = Club(Format.KNOCKOUT, 8, third_place=True)
    first, second = drawn(1, (1, 8), (4, 5), (2, 7), (3, 6)), drawn(2, (1, 4), (2, 3))
    club.now = replay(club.now, [first, *won(first), second, *won(second)[:results]])
    assert progress.next_step(club.now) is (NextStep.WAIT, NextStep.DRAW)[results - 1]
    club.play()
    if results == 2:
        club.do(draws.draft, 3, club.rng)
    assert in_play(club) == pairs((1, 2), (3, 4))


@pytest.mark.parametrize(("had", "has"), [(1, 0), (2, 1)])
def test_drawn_afresh_a_round_that_is_missed_costs_a_life(had, has):
    club = seeded(8, lives=had, afresh=True)
    club.play()
    club.do(entrants.withdraw, 1)
    club.draw()
    club.do(entrants.check_in, 1)
    assert lives.left(club.now)[1] == has


def test_drawn_afresh_nobody_skips_to_the_final_by_staying_away():
    club = seeded(8, afresh=True)
    club.play()
    club.do(entrants.check_in, 1, present=False)
    club.draw()
    club.do(entrants.check_in, 1)
    club.play_to_the_end()
    assert [club.places()[entrant] for entrant in (2, 1, 5)] == [1, 4, 5]


def test_a_reversal_gives_back_a_needless_life_and_lets_the_true_loser_buy_one():
    club = seeded(8, buy_back_until=1)
    club.play()
    club.do(buy_backs.buy, 8)
    club.draw((1, 2), (8, 3))
    club.win(8, round=1)
    assert not club.now.bought_a_life
    club.do(buy_backs.buy, 1)
    assert not reversals.doubts(club.now)
    assert [lives.left(club.now)[entrant] for entrant in (1, 8)] == [1, 1]


def at_the_final(**options):
    """Drawn afresh: 1 has beaten 4, and 2 has beaten 3."""
    club = seeded(4, afresh=True, third_place=True, **options)
    club.play()
    club.draw()
    return club


def test_drawn_afresh_the_losers_of_the_semi_finals_play_for_third_place():
    club = at_the_final(lengths=(Length(2, target=41),))
    assert [club.match_of(entrant).plan.leg(1).target for entrant in (1, 3)] == [41, 21]
    with pytest.raises(Objection):
        club.do(planning.replan, replace(club.now.plan, third_place=False))
    club.play_to_the_end(max)
    assert club.places() == {2: 1, 1: 2, 4: 3, 3: 4}


@pytest.mark.parametrize(
    ("decision", "order"),
    [(reversals.replay_match, [2, 4, 1, 3]), (reversals.uphold, [1, 2, 3, 4])],
)
def test_drawn_afresh_a_reversed_semi_final_reaches_third_place_too(decision, order):
    club = at_the_final()
    club.win(4, round=1)
    answer(club, decision)
    club.play_to_the_end()
    assert club.places() == {entrant: place for place, entrant in enumerate(order, start=1)}


def test_time_is_not_called_on_a_first_match_that_had_to_wait_for_its_table():
    club = seeded(8, minutes=30, tables=2)
    club.do(clock.start, datetime(2027, 3, 1, 20, tzinfo=UTC), 30)
    club.win(1)
    club.do(clock.call_time)
    assert [clock.is_called(club.now, club.match_of(one)) for one in (4, 2)] == [True, False]


def test_a_life_bought_after_a_match_that_was_let_stand_is_not_spent_on_the_reversed_result():
    club = seeded(8, buy_back_until=2)
    club.play()
    club.draw((1, 2))
    club.win(8, round=1)
    answer(club, reversals.uphold)
    club.win(2)
    club.do(buy_backs.buy, 1)
    assert [lives.left(club.now)[entrant] for entrant in (1, 8)] == [1, 0]


def test_a_life_goes_back_with_the_draw_of_the_round_that_it_was_bought_for():
    club = seeded(8, buy_back_until=2)
    club.play()
    club.do(buy_backs.buy, 8)
    club.draw((1, 2))
    club.win(1)
    club.do(buy_backs.buy, 2)
    club.do(draws.withdraw, 2, anyway=True)
    assert list(club.now.bought_a_life) == [8]


@pytest.mark.parametrize("options", [{}, {"afresh": True}])
def test_a_heat_that_stops_after_a_round_places_its_byes_with_its_winners(options):
    club = seeded(7, **options)
    club.play()
    club.do(progress.finish, early=True)
    assert club.places() == {1: 1, 2: 1, 3: 1, 4: 1, 5: 5, 6: 5, 7: 5}
    assert has_played(club.now, 1)
