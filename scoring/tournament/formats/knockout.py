"""Knockout: who qualifies for the bracket, and who goes on in it."""

from collections.abc import Collection
from random import Random

from scoring.tournament.entrant import Attendance
from scoring.tournament.formats.matching import NOBODY
from scoring.tournament.formats.seeding import bracket_order, seeded_order
from scoring.tournament.match import Match
from scoring.tournament.plan import Format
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
    if not awaited or not tournament.plan.has_bracket:
        return []
    if tournament.rounds_of(Stage.KNOCKOUT):
        previous = tournament.rounds[-1]
        earned = [due(tournament, previous, slot) for slot in range(_slots_after(tournament))]
    else:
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
    if tournament.plan.format is Format.KNOCKOUT:
        lines = bracket_order(seeded_order(tournament, rng), {})
    else:
        groups = qualifiers(tournament, tournament.present)
        group_of = {entrant: number for number, group in enumerate(groups) for entrant in group}
        lines = bracket_order(_seed_qualifiers(tournament, groups), group_of)
    return [
        tuple((entrant,) for entrant in pair if entrant != NOBODY)
        for pair in zip(lines[::2], lines[1::2], strict=True)
    ]


def feeders(tournament: Tournament, previous: Round, slot: int) -> list[Match]:
    """The two matches that lead to a place in the next round. The place after the final's is the
    third-place match, which has the same two."""
    bracket = previous.bracket
    first = 2 * slot % len(bracket)
    return [tournament.matches[pairing.id] for pairing in bracket[first : first + 2]]


def due(tournament: Tournament, previous: Round, slot: int) -> list[int]:
    """Who has earned a place in the next round, whether or not still present."""
    matches = feeders(tournament, previous, slot)
    if slot < len(previous.bracket) // 2:
        return [match.sides[side][0] for match in matches for side in match.winners]
    return [
        side[0]
        for match in matches
        for number, side in enumerate(match.sides)
        if match.is_finished and number not in (*match.winners, *match.absent)
    ]


def later_round(tournament: Tournament) -> list[tuple[Side, ...]]:
    """Whoever has no opponent left has a bye. A third-place match comes last."""
    previous = tournament.rounds[-1]
    present = set(tournament.present)
    return [
        tuple((entrant,) for entrant in due(tournament, previous, slot) if entrant in present)
        for slot in range(_slots_after(tournament))
    ]


def is_complete(tournament: Tournament) -> bool:
    rounds = tournament.rounds_of(Stage.KNOCKOUT)
    return bool(rounds) and len(rounds[-1].bracket) == 1


def _slots_after(tournament: Tournament) -> int:
    slots = len(tournament.rounds[-1].bracket) // 2
    return slots + (slots == 1 and tournament.plan.third_place)


def _seed_qualifiers(tournament: Tournament, groups: list[list[int]]) -> list[int]:
    """Group winners first, then runners-up, each by match points and difference a match."""
    rows = {row.entrant: row for table in standings(tournament) for row in table}
    place = {entrant: index for group in groups for index, entrant in enumerate(group)}

    def merit(entrant: int) -> tuple[float, ...]:
        row, played = rows[entrant], rows[entrant].played or 1
        lot = tournament.entrants[entrant].lot
        return (place[entrant], -row.points / played, -row.difference / played, lot)

    return sorted(place, key=merit)
