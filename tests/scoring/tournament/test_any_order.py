"""A flustered organiser presses anything in any order: the evening can still be finished."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest

from scoring.tournament import (
    buy_backs,
    charts,
    clock,
    draws,
    entrants,
    planning,
    progress,
    results,
    reversals,
    tables,
)
from scoring.tournament.final_places import places
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format
from scoring.tournament.progress import NextStep
from scoring.tournament.result import NOT_BEGUN, Booking
from tests.scoring.tournament.club import Club, PaperClub
from tests.scoring.tournament.plans import PLANS


def press_something(club):
    now, rng = club.now, club.rng
    one, other = (rng.randint(1, now.last_entrant_id + 1) for _ in range(2))
    number, table = now.next_round, rng.randint(1, 4)
    presses = [
        (draws.publish, number),
        (draws.publish, number),
        (lambda now: draws.draft(now, number, rng, anyway=True),),
        (lambda now: draws.withdraw(now, number - 1, anyway=rng.random() < 0.2),),
        (draws.swap, one, other),
        (entrants.withdraw, one, rng.choice(list(entrants.Leaving))),
        (entrants.check_in, one),
        (entrants.check_in, other),
        (entrants.remove, one),
        (buy_backs.buy, one),
        (buy_backs.give_back, other),
        (entrants.fix_table, one, table),
        (
            entrants.enter,
            [entrants.Newcomer(range(10 * one, 10 * one + now.plan.entrant_size))],
            rng,
        ),
        (planning.replan, replace(now.plan, tables=table, third_place=table > 2)),
        (clock.call_time,),
        (clock.take_back,),
        (draws.pass_byes, rng),
        (progress.finish,),
        (progress.reopen,),
    ]
    if now.matches:
        match = rng.choice(list(now.matches.values()))
        presses += [
            (results.forfeit, match.id, rng.sample(range(2), rng.randint(0, 2))),
            (results.book, match.id, 1, Booking(match.id)),
            (results.book, match.id, 1, NOT_BEGUN),
            (tables.move, match.id, table),
            (clock.end_with, match.id, match.open_leg),
            (clock.play_on, match.id),
        ]
    club.do(*rng.choice(presses))


def take_the_next_step(club):
    step = progress.next_step(club.now)
    if step is NextStep.ENTER:
        club.enter(4)
    elif step in (NextStep.DRAW, NextStep.PUBLISH):
        club.draw()
    elif step is NextStep.DECIDE:
        answer = club.rng.choice([reversals.uphold, reversals.replay_match])
        club.do(answer, reversals.doubts(club.now)[0].match.id)
    elif step is NextStep.WAIT:
        club.play(club.rng.choice)
    else:
        club.do(progress.finish)


@pytest.mark.parametrize("name", PLANS)
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("kind", [Club, PaperClub])
def test_every_press_is_carried_out_or_objected_to(name, seed, kind):
    format, _, options = PLANS[name]
    club = kind(format, 3 + seed % 8, seed=seed, **options)
    for _ in range(12):
        take_the_next_step(club)
        for _ in range(8):
            with suppress(Objection):
                press_something(club)
            charts.bracket(club.now)
            for round in club.now.rounds:
                assert len(round.entrants) == sum(len(each.entrants) for each in round.pairings)
            assert {place.entrant for place in places(club.now)} == club.now.drawn
    for steps in count():
        assert steps < 100
        if club.now.is_finished:
            break
        take_the_next_step(club)


def can_pair(field, met):
    """By trying every way. One of an odd field may be left over."""
    if len(field) % 2:
        return any(can_pair(field - {bye}, met) for bye in field)
    if not field:
        return True
    one = min(field)
    unmet = (other for other in field - {one} if frozenset((one, other)) not in met)
    return any(can_pair(field - {one, other}, met) for other in unmet)


@pytest.mark.parametrize("size", range(3, 11))
def test_a_swiss_has_a_rematch_only_if_every_pairing_has_one(size):
    club, met, rematches = Club(Format.SWISS, size, rounds=size + 1, seed=size), set(), 0
    for number in range(size + 1):
        if number == 2 and size > 4:
            club.do(entrants.withdraw, 1)
        club.draw()
        if club.pairs() & met:
            rematches += 1
            assert not can_pair(set(club.now.present), met)
        met |= club.pairs()
        club.play(club.rng.choice)
    assert rematches
