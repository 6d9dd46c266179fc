"""A league's answer takes work in proportion to its evenings."""

import sys

import pytest

from scoring.tournament import entrants, evenings
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def lines_run(work):
    """How many lines of Python it takes, which no other load on the computer changes."""
    lines, earlier = 0, sys.gettrace()

    def trace(_frame, event, _argument):
        nonlocal lines
        lines += event == "line"
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(earlier)
    return lines


def test_a_late_evening_costs_no_more_than_an_early_one(client):
    league = Evening(4, rounds=40, rounds_an_evening=1)

    def read():
        answer = client.get(f"/api/v1/tournaments/{league.id}").json()
        assert len(answer["evenings"]) == len(league.now.rounds)

    def work_after(more):
        for _ in range(more):
            league.do(evenings.call_the_roll, league.now.next_round)
            for entrant in league.now.entrants:
                league.do(entrants.check_in, entrant)
            league.draw()
            league.play()
        read()  # fills the caches
        return lines_run(read)

    at_4, at_8, at_32, at_36 = map(work_after, (4, 4, 24, 4))

    assert at_36 - at_32 < 1.15 * (at_8 - at_4)
