"""The next draw, in whichever format the plan has."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from itertools import islice
from random import Random
from uuid import UUID

from scoring.tournament.formats import (
    best_of_tables,
    individual,
    knockout,
    latecomers,
    lives,
    round_robin,
    swiss,
)
from scoring.tournament.formats.matching import Pair
from scoring.tournament.plan import Format
from scoring.tournament.round import Pairing, Round, Side, Stage
from scoring.tournament.state import Tournament


def next_draw(
    tournament: Tournament, stage: Stage, rng: Random, today: date, apart: Collection[Pair] = ()
) -> tuple[Round, ...]:
    """`apart` holds, both ways round, those whom a free draw should not bring together."""
    if tournament.plan.knocks_out_by_tables:
        return (_round_of(tournament, stage, best_of_tables.next_round(tournament, rng), rng),)
    if stage is Stage.KNOCKOUT:
        return _not_in_the_past(tournament, (_knockout_round(tournament, rng, apart),), today)
    if tournament.plan.all_play_all:
        groups = round_robin.form_groups(tournament, rng)
        added = _round_robin_rounds(tournament, groups, rng)
        shorter = _shorter_league(tournament, added, rng, today)
        return shorter or _not_in_the_past(tournament, added, today)
    if tournament.plan.format is Format.SWISS:
        return (_round_of(tournament, stage, swiss.pair(tournament, rng, apart), rng),)
    return (_round_of(tournament, stage, individual.pair(tournament, rng), rng),)


def _round_of(
    tournament: Tournament, stage: Stage, tables: Sequence[tuple[Side, ...]], rng: Random
) -> Round:
    pairings = tuple(Pairing(_new_id(rng), sides) for sides in tables)
    return Round(tournament.next_round, stage, pairings)


def _knockout_round(tournament: Tournament, rng: Random, apart: Collection[Pair]) -> Round:
    """Its first, or a later one where there is no bracket."""
    number, is_later = tournament.next_round, tournament.rounds_of(Stage.KNOCKOUT)
    day = tournament.plan.day_of(number)
    drawn = (
        lives.pair(tournament, rng, apart) if is_later else knockout.first_round(tournament, rng)
    )
    pairings = [Pairing(_new_id(rng), sides, day=day) for sides in drawn]
    if is_later and tournament.plan.plays_for_third and len(drawn) == 1:
        beaten = lives.for_third_place(tournament, number, tournament.present)
        if sides := tuple((entrant,) for entrant in beaten):
            pairings.append(Pairing(_new_id(rng), sides, day=day, third_place=True))
    return Round(number, Stage.KNOCKOUT, tuple(pairings))


def _not_in_the_past(
    tournament: Tournament, rounds: tuple[Round, ...], today: date
) -> tuple[Round, ...]:
    """A league that has overrun its days goes on from the next of them."""
    plan = tournament.plan
    missed = plan.rounds_overrun(tournament.next_round, today)
    if not missed or not tournament.rounds:
        return rounds

    def put_off(round: Round) -> Round:
        day = plan.day_of(round.number + missed)
        return replace(round, pairings=tuple(replace(one, day=day) for one in round.pairings))

    return tuple(map(put_off, rounds))


def _shorter_league(
    tournament: Tournament, added: tuple[Round, ...], rng: Random, today: date
) -> tuple[Round, ...] | None:
    """The unplayed rounds drawn anew, if the league then ends sooner than with rounds added."""
    if not (tournament.plan.is_league and tournament.rounds and added):
        return None
    fresh = _round_robin_rounds(latecomers.played_part(tournament, today), added[0].groups, rng)
    if len(tournament.rounds) <= fresh[-1].number < added[-1].number:
        return latecomers.keeping_fixtures(tournament, fresh)
    return None


def _round_robin_rounds(
    tournament: Tournament, groups: round_robin.Groups, rng: Random
) -> tuple[Round, ...]:
    """A league's fixtures are all drawn at once, to be played in any order."""
    left = round_robin.rounds_left(tournament, groups)
    drawn = left if tournament.plan.is_drawn_at_once else islice(left, 1)

    def pairing(pair: Pair, number: int) -> Pairing:
        sides = tuple((entrant,) for entrant in pair if tournament.entrants[entrant].is_present)
        away = next((entrant for entrant in pair if (entrant,) not in sides), None)
        return Pairing(_new_id(rng), sides, day=tournament.plan.day_of(number), instead_of=away)

    return tuple(
        Round(number, Stage.MAIN, tuple(pairing(pair, number) for pair in pairs), groups)
        for number, pairs in enumerate(drawn, start=tournament.next_round)
    )


def _new_id(rng: Random) -> UUID:
    return UUID(int=rng.getrandbits(128), version=4)
