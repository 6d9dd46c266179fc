"""Knockouts that are drawn afresh each round, and the lives that can be bought in them."""

from collections import Counter
from dataclasses import replace

import pytest

from scoring.tournament import (
    buy_backs,
    draws,
    entrants,
    planning,
    reversals,
)
from scoring.tournament.formats import lives
from scoring.tournament.match_plan import Length
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format
from tests.scoring.tournament.club import Club
from tests.scoring.tournament.knockouts import (
    SIZES,
    answer,
    finished,
    loser,
    seeded,
)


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
