"""What holds in every format, for any field, with late entries, drop-outs and reversals."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.tournament import buy_backs, charts, entrants, progress, results, reversals
from scoring.tournament.codec import read_event, write_event
from scoring.tournament.entrants import Leaving
from scoring.tournament.events import Listed
from scoring.tournament.evolve import replay
from scoring.tournament.formats import lives
from scoring.tournament.plan import (
    Format,
)
from scoring.tournament.progress import NextStep
from scoring.tournament.round import Stage
from scoring.tournament.standings import standings
from scoring.tournament.state import Tournament
from tests.scoring.tournament.club import CIAPANO, Club, PaperClub
from tests.scoring.tournament.plans import (
    PLANS,
)


def upset(club):
    """One of the things that happen between a draw and its last result."""
    rng, now = club.rng, club.now
    contests = [match for match in now.matches.values() if match.pairing.is_contest]
    roll = rng.randrange(5)
    if roll == 0 and now.present:
        club.do(entrants.withdraw, rng.choice(now.present), Leaving.FORFEIT)
    elif roll == 1 and not now.rounds_of(Stage.KNOCKOUT) and len(now.entrants) < 64:
        club.enter()
    elif roll == 2 and now.unfinished:
        match = rng.choice(now.unfinished)
        club.do(results.forfeit, match.id, range(rng.randint(1, len(match.sides))))
    elif roll == 3 and (played := [m for m in contests if m.is_finished and m.has_begun]):
        match = rng.choice(played)
        score = (10, 31) if match.plan.lowest_wins else (41, 3)
        club.win(rng.choice(match.pairing.entrants), *score, round=match.round, leg=1)


def check_tables(tournament):
    seated = [match for match in tournament.unfinished if match.table and not match.has_begun]
    assert len({match.table for match in seated}) == len(seated)
    assert all(match.table <= (tournament.plan.tables or match.table) for match in seated)


def run(format, size, seed, options, kind=Club):
    club = kind(format, size, seed=seed, **options)
    while (step := progress.next_step(club.now)) not in (NextStep.DONE, NextStep.ENTER):
        if step is NextStep.DRAW:
            gone = set(club.now.entrants) - set(club.now.present)
            club.draw()
            assert gone.isdisjoint(club.now.rounds[-1].entrants)
            if len(club.now.rounds) < 12:
                upset(club)
            check_tables(club.now)
        elif step is NextStep.DECIDE:
            answer = club.rng.choice([reversals.uphold, reversals.replay_match])
            club.do(answer, reversals.doubts(club.now)[0].match.id)
        elif step is NextStep.WAIT:
            club.play(club.rng.choice)
            for entrant in lives.may_buy(club.now)[::2]:
                club.do(buy_backs.buy, entrant)
            if club.now.layout.columns and club.rng.random() < 0.5:
                upset(club)
        else:
            club.do(progress.finish)
    if club.now.rounds:  # A league of evenings waits for more to come.
        club.do(progress.finish, early=True)
    return club


@pytest.mark.parametrize("name", PLANS)
@settings(max_examples=20)
@given(data=st.data())
def test_any_evening_ends_with_everybody_placed_whatever_the_order_of_entry(name, data):
    format, most, options = PLANS[name]
    seed = data.draw(st.integers(0, 10**6))
    check_evening(run(format, data.draw(st.integers(2, most)), seed, options), seed)


@pytest.mark.parametrize("name", PLANS)
@pytest.mark.parametrize("seed", range(4))
def test_so_does_an_evening_on_paper_with_the_clock_on(name, seed):
    format, _most, options = PLANS[name]
    check_evening(run(format, 5 + seed, seed, options, PaperClub), seed)


@pytest.mark.parametrize("name", [name for name in PLANS if name != "double round robin"])
def test_so_does_an_evening_of_64(name):
    format, _most, options = PLANS[name]
    club = run(format, 64, 0, options)
    assert len(club.now.places) == 64
    check_evening(club, 0)


def check_points(plan, table):
    """The best rounds count, and give the order. Missing one is no better than playing it badly."""
    highest_first = not (plan.by_total_points and plan.match.lowest_wins)
    totals = [row.points for row in table]
    assert totals == sorted(totals, reverse=highest_first)
    for row in table:
        played = [one for one in row.lines if one.counts]
        rounds = [one.scored if plan.by_total_points else one.points for one in played]
        real = [one.scored for one in played if one.fate in ("win", "draw", "loss")]
        if plan.by_total_points and real:
            average = (2 * sum(real) + len(real)) // (2 * len(real))
            rounds = [average if one.fate == "bye" else one.scored for one in played]
        missed = len(row.parts if plan.all_play_all else row.lines) - len(played)
        rounds += [0 if highest_first else CIAPANO.target] * missed
        kept = max(len(rounds) - plan.rounds_dropped, 1)
        assert row.points == sum(sorted(rounds, reverse=highest_first)[:kept])


def check_evening(club, seed):
    end = club.now
    if not end.rounds:
        assert len(end.present) < end.plan.least_entrants
        return

    for round in end.rounds:
        playing = Counter(entrant for pairing in round.pairings for entrant in pairing.entrants)
        assert set(playing.values()) <= {1}
    assert sorted(place.entrant for place in end.places) == sorted(end.drawn)
    assert end.places[0].place == 1
    for table in standings(end):
        check_points(end.plan, table)
    has_bracket = end.plan.has_bracket and end.rounds_of(Stage.KNOCKOUT)
    assert (charts.bracket(end) is None) == (not has_bracket)

    stored = [read_event(json.loads(json.dumps(write_event(event)))) for event in club.events]
    assert stored == club.events
    first_draw = next(index for index, event in enumerate(stored) if not isinstance(event, Listed))
    shuffled = Random(seed).sample(stored[:first_draw], first_draw) + stored[first_draw:]
    again = replay(Tournament(end.plan), shuffled)
    assert again == end
    assert standings(again) == standings(end)


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("size", [5, 12, 64])
def test_the_same_lots_give_the_same_evening_in_any_order_of_entry(format, size):
    size = min(size, 16) if format is Format.ROUND_ROBIN else size
    forwards = Club(format, size, rounds=3, qualifiers=2 * (format is Format.GROUPS))
    backwards = Club(format, 0, rounds=3, qualifiers=2 * (format is Format.GROUPS))
    for number, listed in enumerate(reversed(forwards.events), start=1):
        backwards.do(lambda _, one=listed.entrant, n=number: [Listed(replace(one, id=n))])

    def finishers(club):
        club.rng = Random(1)
        people = {entrant.id: entrant.players for entrant in club.now.entrants.values()}
        club.play_to_the_end(lambda playing: min(playing, key=people.get))
        return [(people[place.entrant], place.place) for place in club.now.places]

    assert finishers(forwards) == finishers(backwards)


@pytest.mark.parametrize("size", [2, 3, 4, 7, 10, 15])
@pytest.mark.parametrize("seed", range(3))
def test_in_an_upset_round_robin_those_who_stay_still_meet_exactly_once(size, seed):
    end = run(Format.ROUND_ROBIN, size, seed, {}).now
    met = Counter(frozenset(match.pairing.entrants) for match in end.matches.values())
    assert all(met[frozenset(pair)] == 1 for pair in combinations(end.present, 2))
