"""The line that can become a hand's score."""

import random

import pytest

from scoring.cards import CARDS
from scoring.referee.playout.parsing import read_position
from scoring.referee.playout.solver import Solver


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_side_takes_at_least_what_it_is_sure_of(seats):
    for seed in range(25):
        cards = random.Random(seed).sample(sorted(CARDS), 3 * seats)
        position = read_position({"hands": [cards[s::seats] for s in range(seats)], "leader": 0})
        solver = Solver(position.terms)
        end, taken = position.play_all(solver.line_for_all(position))
        assert end.is_over
        assert all(got >= sure for got, sure in zip(taken, solver.sure(position), strict=True))
