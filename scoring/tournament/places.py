"""Everybody's place: by how far they went in the knockout, then by the standings."""

from scoring.tournament.events import Place
from scoring.tournament.round import Stage
from scoring.tournament.standings import standings
from scoring.tournament.state import Tournament


def places(tournament: Tournament) -> tuple[Place, ...]:
    """Those who went out in the same round share a place, as do equal places in the groups."""
    in_standings = {row.entrant: row.place for table in standings(tournament) for row in table}
    reached = _progress_in_knockout(tournament)
    merit = {
        entrant: (-reached[entrant], 0) if entrant in reached else (1, in_standings[entrant])
        for entrant in tournament.drawn
    }
    order = sorted(
        merit,
        key=lambda entrant: (
            merit[entrant],
            in_standings.get(entrant, 0),
            tournament.entrants[entrant].lot,
        ),
    )
    first_with: dict[tuple[int, int], int] = {}
    return tuple(
        Place(entrant, first_with.setdefault(merit[entrant], place))
        for place, entrant in enumerate(order, start=1)
    )


def _progress_in_knockout(tournament: Tournament) -> dict[int, int]:
    """Two steps for each round got through, and one for winning the third-place match."""
    reached: dict[int, int] = {}
    for depth, round in enumerate(tournament.rounds_of(Stage.KNOCKOUT)):
        for pairing in round.pairings:
            match = tournament.matches[pairing.id]
            for side, (entrant,) in enumerate(match.sides):
                won = side in match.winners
                if pairing.third_place:
                    reached[entrant] = 2 * (depth - 1) + won
                else:
                    reached[entrant] = 2 * (depth + won)
    return reached
