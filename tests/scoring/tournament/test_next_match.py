"""A knockout's match takes a table as soon as both its sides are known."""

from datetime import UTC, date, datetime
from uuid import uuid4

import pytest

from scoring.tournament import (
    clock,
    draws,
    progress,
)
from scoring.tournament.events import Booked, Drawn
from scoring.tournament.evolve import replay
from scoring.tournament.plan import Format, Session
from scoring.tournament.progress import NextStep
from scoring.tournament.result import Booking, How, played
from scoring.tournament.round import Pairing, Round, Stage
from tests.scoring.tournament import simulation
from tests.scoring.tournament.club import TO_21, Club, pairs
from tests.scoring.tournament.knockouts import CONSOLATION, PLAY_OFF, in_play, seeded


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


def test_time_is_not_called_on_a_first_match_that_had_to_wait_for_its_table():
    club = seeded(8, minutes=30, tables=2)
    club.do(clock.start, datetime(2027, 3, 1, 20, tzinfo=UTC), 30)
    club.win(1)
    club.do(clock.call_time)
    assert [clock.is_called(club.now, club.match_of(one)) for one in (4, 2)] == [True, False]
