"""A knockout of Ciapanò: the best two of each table go on, until one table is left."""

from collections.abc import Collection
from random import Random

from scoring.tournament.formats import individual
from scoring.tournament.formats.seeding import seeded_order
from scoring.tournament.match import Match
from scoring.tournament.round import Round, Side
from scoring.tournament.state import Tournament

GOING_ON = 2  # With one, two tables would leave too few for a final.


def merits(match: Match) -> dict[int, tuple[bool, int, int]]:
    """The lower the better: by having come, then by games won, then by the count."""
    return {
        entrant: (
            side in match.absent,
            -match.course.score[side],
            sum(result.points[side] for result in match.results),
        )
        for side, (entrant,) in enumerate(match.sides)
    }


def going_on(tournament: Tournament, round: Round, eligible: Collection[int]) -> list[int]:
    """Table by table. The lot parts those who are level, and one who has left gives way."""
    return [
        entrant
        for pairing in round.pairings
        for entrant in _ranked(tournament, tournament.matches[pairing.id], eligible)[:GOING_ON]
    ]


def field(tournament: Tournament) -> list[int]:
    """Who plays in the round after the last one drawn."""
    return going_on(tournament, tournament.rounds[-1], tournament.present)


def next_round(tournament: Tournament, rng: Random) -> list[tuple[Side, ...]]:
    players = field(tournament) if tournament.rounds else seeded_order(tournament, rng)
    return individual.each_alone(tournament, players, rng)


def rightful(
    tournament: Tournament, previous: Round, round: Round, eligible: Collection[int]
) -> list[tuple[int, ...]]:
    """The round's tables, where whoever has earned a seat takes that of one who has not."""
    due, seated = going_on(tournament, previous, eligible), round.entrants
    came_from = {
        entrant: table
        for table, pairing in enumerate(previous.pairings)
        for entrant in pairing.entrants
    }
    waiting, heirs = [one for one in due if one not in seated], {}
    for loser in sorted(seated.difference(due)):
        # A player who is at none of those tables lost his own seat there to another correction.
        table = came_from.get(loser)
        if rivals := [one for one in waiting if table in (None, came_from[one])]:
            heirs[loser] = rivals[0]
            waiting.remove(rivals[0])
    return [tuple(heirs.get(one, one) for one in pairing.entrants) for pairing in round.pairings]


def how_far(tournament: Tournament) -> dict[int, tuple[int, int]]:
    """The lower the better: each entrant's last round, then the place at that table."""
    reached = {}
    for round in tournament.rounds:
        for pairing in round.pairings:
            at_table = merits(tournament.matches[pairing.id])
            for entrant, merit in at_table.items():
                reached[entrant] = -round.number, sum(one < merit for one in at_table.values())
    return reached


def parted_by_lot(tournament: Tournament, match: Match) -> tuple[list[int], list[int]]:
    """Of those who were level for the last place in the next round: who goes on, and who not."""
    tables = len(tournament.rounds[match.round - 1].pairings)
    if not (tournament.plan.knocks_out_by_tables and match.is_finished and tables > 1):
        return [], []
    later = (entrant for round in tournament.rounds[match.round :] for entrant in round.entrants)
    order, merit = _ranked(tournament, match, {*tournament.present, *later}), merits(match)
    through, out = order[:GOING_ON], order[GOING_ON:]
    if not out or merit[out[0]] != merit[through[-1]]:
        return [], []
    level = merit[out[0]]
    return [one for one in through if merit[one] == level], [
        one for one in out if merit[one] == level
    ]


def _ranked(tournament: Tournament, match: Match, eligible: Collection[int]) -> list[int]:
    merit = merits(match)
    came = (one for one in merit if one in eligible and match.side_of(one) not in match.absent)
    return sorted(came, key=lambda one: (merit[one], tournament.entrants[one].lot))
