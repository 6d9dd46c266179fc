"""The solver agrees with trying every card, or says that it did not finish."""

import random

import pytest

from scoring.cards import CARDS
from scoring.referee.playout import budget, solver
from scoring.referee.playout.budget import Budget, Cancelled, OverBudget
from scoring.referee.playout.position import IllegalCard
from scoring.referee.playout.solver import Solver
from tests.scoring.referee.playout.plain import (
    alpha_beta,
    minimax,
    position,
    random_position,
    replayed,
)

SIX_TRICKS = "3D KD 5D AC 7S 4B | 2D 7D 3C QC AS KB | AD 4D 2C 6S JS AB | QD KC 5C 3S 2B 6B"


def check(start, oracle):
    playout = Solver(start.terms).play_out(start)
    sides = range(len(start.terms.sides))
    assert playout.sure == tuple(oracle(start, side) for side in sides), start
    assert start.turn in start.terms.sides[playout.serves]
    for side in sides if len(sides) == 2 else [playout.serves]:
        assert replayed(start, playout.line, side) == playout.sure[side], start


@pytest.mark.parametrize(
    ("seats", "tricks"),
    [
        (seats, tricks)
        for seats, most in {2: 4, 3: 4, 4: 3, 5: 3}.items()
        for tricks in range(1, most + 1)
    ],
)
def test_figures_and_line_agree_with_minimax(seats, tricks):
    rng = random.Random(seats * 10 + tricks)
    for _ in range(30):
        check(random_position(rng, seats, tricks), minimax)


@pytest.mark.parametrize(("seats", "tricks"), [(2, 6), (3, 5), (4, 4), (5, 4)])
def test_longer_positions_agree_with_plain_alpha_beta(seats, tricks):
    rng = random.Random(seats)
    for _ in range(12):
        check(random_position(rng, seats, tricks), alpha_beta)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_one_solver_answers_every_card_that_a_doubter_tries(seats):
    rng = random.Random(seats)
    for _ in range(8):
        now = random_position(rng, seats, 3)
        shared = Solver(now.terms)
        while not now.is_over:
            side = now.terms.side_of[now.turn]
            steps = {card: now.play(card) for card in now.legal_cards}
            values = {
                card: won[side] + minimax(after, side) for card, (after, won) in steps.items()
            }
            best = shared.sure_of(now, side)
            assert {card: shared.card_value(now, card, best) for card in steps} == values
            assert values[shared.best_card(now)] == max(values.values())
            now, _ = steps[rng.choice(now.legal_cards)]
        assert shared.play_out(now).line == ()


@pytest.mark.parametrize("code", ["4C", "3D", "7B"])
def test_a_card_that_is_not_held_or_does_not_follow_suit_cannot_be_played(code):
    with pytest.raises(IllegalCard):
        position("3D | 4C 5D", trick="KD").play(CARDS[code])


def test_a_solver_refuses_a_position_with_other_terms():
    with pytest.raises(ValueError, match="other terms"):
        Solver(position("3D | 4C").terms).sure(position("3D | 4C", trump="C"))


def test_a_search_stops_at_its_budget_and_goes_on_with_more():
    start = position(SIX_TRICKS)
    stopped = Solver(start.terms, Budget(nodes=20))
    with pytest.raises(OverBudget):
        stopped.play_out(start)
    assert stopped.budget.spent == 20

    stopped.budget.nodes = None

    assert stopped.sure(start) == Solver(start.terms).sure(start)


def test_a_search_reports_its_progress_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(budget, "REPORT_EVERY", 10)
    start, told = position(SIX_TRICKS), []

    def carry_on(spent):
        told.append(spent)
        return spent < 30

    with pytest.raises(Cancelled):
        Solver(start.terms, Budget(carry_on=carry_on)).sure(start)
    assert told == [10, 20, 30]


def test_a_full_table_costs_time_and_changes_no_answer(monkeypatch):
    start = position(SIX_TRICKS)
    roomy = Solver(start.terms)
    monkeypatch.setattr(solver, "REMEMBERED", 20)
    cramped = Solver(start.terms)

    playout = cramped.play_out(start)

    assert playout.sure == roomy.play_out(start).sure
    assert replayed(start, playout.line, 0) == playout.sure[0]
    assert cramped.budget.spent > roomy.budget.spent
