"""Everybody's place: by how far they went in the knockout, then by the standings."""

from itertools import takewhile

from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Place
from scoring.tournament.formats import best_of_tables
from scoring.tournament.participation import has_played
from scoring.tournament.round import Round, Stage
from scoring.tournament.standings import Row, standings
from scoring.tournament.state import Tournament

ROUND = 3  # A round is worth more than playing for third place and winning it.


def places(tournament: Tournament) -> tuple[Place, ...]:
    """Those who went out in the same round share a place, as do equal places in the groups.
    Those who played no game come last, unless that would change who has won a knockout."""
    idle = {entrant for entrant in tournament.drawn if not has_played(tournament, entrant)}
    in_standings = {row.entrant: row.place for table in _tables(tournament, idle) for row in table}
    if tournament.plan.knocks_out_by_tables:
        merit = best_of_tables.how_far(tournament)
    else:
        reached = _progress_in_knockout(tournament)
        merit = {
            entrant: (-reached[entrant], 0) if entrant in reached else (1, in_standings[entrant])
            for entrant in tournament.drawn
        }
    best = min(merit.values(), default=None)
    furthest = {entrant for entrant in merit if merit[entrant] == best}
    if tournament.rounds_of(Stage.KNOCKOUT) and len(furthest - idle) < 2:
        idle -= furthest
    rank = {entrant: (entrant in idle, *merit[entrant]) for entrant in merit}
    order = sorted(
        rank,
        key=lambda entrant: (
            rank[entrant],
            in_standings.get(entrant, 0),
            tournament.entrants[entrant].lot,
        ),
    )
    first_with: dict[tuple[int, ...], int] = {}
    return tuple(
        Place(entrant, first_with.setdefault(rank[entrant], place))
        for place, entrant in enumerate(order, start=1)
    )


def published_standings(tournament: Tournament) -> list[list[Row]]:
    """The standings, with those last who can no longer play a first game.

    A finished tournament's stored places decide, since the tables must agree with them."""
    if tournament.is_finished:
        from_last = (place.entrant for place in reversed(tournament.places))
        idle = set(takewhile(lambda entrant: not has_played(tournament, entrant), from_last))
    else:
        listed = tournament.entrants.values()
        left = (one.id for one in listed if one.attendance is Attendance.WITHDRAWN)
        idle = {entrant for entrant in left if not has_played(tournament, entrant)}
    return _tables(tournament, idle)


def _tables(tournament: Tournament, last: set[int]) -> list[list[Row]]:
    tables = (sorted(rows, key=lambda row: row.entrant in last) for rows in standings(tournament))
    return [[row._replace(place=at) for at, row in enumerate(rows, start=1)] for rows in tables]


def _progress_in_knockout(tournament: Tournament) -> dict[int, int]:
    """How far each entrant went. A later match that stands overrules an earlier one."""
    reached: dict[int, int] = {}
    for depth, round in enumerate(tournament.rounds_of(Stage.KNOCKOUT)):
        for slot, pairing in enumerate(round.pairings):
            match = tournament.matches[pairing.id]
            for side, (entrant,) in enumerate(match.sides):
                won = side in match.winners
                if pairing.third_place:
                    reached[entrant] = ROUND * (depth - 1) + (side not in match.absent) + won
                else:
                    goes_on = won and not _stands_as_drawn(tournament, round, slot)
                    reached[entrant] = ROUND * (depth + goes_on)
    return reached


def _stands_as_drawn(tournament: Tournament, round: Round, slot: int) -> bool:
    """Whether the match that this one leads to was kept, whoever has won this one."""
    if round.number == len(tournament.rounds):
        return False
    following = tournament.matches[tournament.rounds[round.number].bracket[slot // 2].id]
    return following.upheld or following.pairing.is_contest
