"""Knockout: who qualifies for it, its first round, and its end."""

from collections.abc import Collection
from random import Random

from scoring.tournament.entrant import Attendance
from scoring.tournament.formats import best_of_tables, bracket, lives
from scoring.tournament.formats.matching import NOBODY
from scoring.tournament.formats.seeding import best_against_worst, bracket_order, seeded_order
from scoring.tournament.plan import Format, SecondChance
from scoring.tournament.round import Round, Side, Stage
from scoring.tournament.standings import standings
from scoring.tournament.state import Berth, Tournament


def qualifiers(tournament: Tournament, eligible: Collection[int]) -> list[list[int]]:
    """Each group's best, in order. One who has left gives way to the next in the standings."""
    return [
        [
            row.entrant
            for row in table
            if row.entrant in eligible and row.entrant in tournament.drawn
        ][: tournament.plan.qualifiers]
        for table in standings(tournament)
    ]


def not_checked_in(tournament: Tournament) -> list[int]:
    """Those who have earned a place in the next round of the bracket, and have not withdrawn."""
    listed = tournament.entrants.values()
    awaited = {one.id for one in listed if one.attendance is Attendance.EXPECTED} & tournament.drawn
    if not awaited or not tournament.plan.knocks_out_by_matches:
        return []
    if tournament.rounds_of(Stage.KNOCKOUT):
        return sorted(awaited & going_on(tournament))
    earned = qualifiers(tournament, awaited.union(tournament.present))
    return [entrant for group in earned for entrant in group if entrant in awaited]


def berths(tournament: Tournament, round: Round) -> tuple[tuple[Berth, ...], ...]:
    """Which places in the standings the knockout's first round has put into each match."""
    berth_of = {
        entrant: Berth(group, place)
        for group, best in enumerate(qualifiers(tournament, round.entrants))
        for place, entrant in enumerate(best)
    }
    return tuple(
        tuple(berth_of[entrant] for entrant in pairing.entrants if entrant in berth_of)
        for pairing in round.pairings
    )


def first_round(tournament: Tournament, rng: Random) -> list[tuple[Side, ...]]:
    plan = tournament.plan
    if plan.format is Format.KNOCKOUT:
        seeds, group_of = seeded_order(tournament, rng), {}
    else:
        groups = qualifiers(tournament, tournament.present)
        seeds = _seed_qualifiers(tournament, groups)
        group_of = {entrant: number for number, group in enumerate(groups) for entrant in group}
    everybody_plays = plan.is_drawn_afresh or plan.second_chance is SecondChance.PLAY_OFF
    lines = (best_against_worst if everybody_plays else bracket_order)(seeds, group_of)
    return [
        tuple((entrant,) for entrant in pair if entrant != NOBODY)
        for pair in zip(lines[::2], lines[1::2], strict=True)
    ]


def going_on(tournament: Tournament) -> set[int]:
    """Who has earned a later match of a knockout that is under way."""
    if tournament.plan.has_bracket:
        return set(bracket.awaited(tournament))
    field = lives.still_in if tournament.plan.is_drawn_afresh else best_of_tables.field
    return set() if is_complete(tournament) else set(field(tournament))


def is_complete(tournament: Tournament) -> bool:
    """Whether no match is left to draw."""
    rounds = tournament.rounds_of(Stage.KNOCKOUT)
    if not rounds:
        return False
    if tournament.plan.has_bracket:
        return not bracket.empty_slots(tournament)
    if tournament.plan.is_drawn_afresh:
        return len(lives.still_in(tournament)) < 2
    return len(rounds[-1].pairings) == 1


def _seed_qualifiers(tournament: Tournament, groups: list[list[int]]) -> list[int]:
    """Group winners first, then runners-up, each by points and difference a match."""
    rows = {row.entrant: row for table in standings(tournament) for row in table}
    place = {entrant: index for group in groups for index, entrant in enumerate(group)}

    def merit(entrant: int) -> tuple[float, ...]:
        row, played = rows[entrant], rows[entrant].played or 1
        average, lot = row.merit / (len(row.counted) or 1), tournament.entrants[entrant].lot
        return (place[entrant], -average, -row.difference / played, lot)

    return sorted(place, key=merit)
