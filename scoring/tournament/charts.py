"""A tournament laid out for the wall: the bracket and the cross-table."""

from dataclasses import dataclass

from scoring.tournament.formats import knockout
from scoring.tournament.match import Match
from scoring.tournament.round import Stage
from scoring.tournament.score_line import ScoreLine
from scoring.tournament.standings import Row
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class Slot:
    """A match in the bracket. Slots 2n and 2n + 1 of one column lead to slot n of the next."""

    entrants: tuple[int | None, int | None]  # None: a bye, or not known yet.
    match: Match | None = None  # None until its round is drawn.
    winner: int | None = None


@dataclass(frozen=True)
class Bracket:
    columns: tuple[tuple[Slot, ...], ...]  # From the first round to the final.
    third_place: Slot | None


@dataclass(frozen=True)
class CrossRow:
    row: Row
    cells: tuple[tuple[ScoreLine, ...], ...]  # Its meetings with each entrant, in the rows' order.


def bracket(tournament: Tournament) -> Bracket | None:
    """The whole bracket, with winners moved up as they are known. None until it is drawn."""
    rounds = tournament.rounds_of(Stage.KNOCKOUT)
    if not rounds or not tournament.plan.has_bracket:
        return None
    columns = [
        tuple(_slot(tournament.matches[pairing.id]) for pairing in round.bracket)
        for round in rounds
    ]
    while len(columns[-1]) > 1:
        feeders = zip(columns[-1][::2], columns[-1][1::2], strict=True)
        columns.append(tuple(Slot((top.winner, bottom.winner)) for top, bottom in feeders))
    return Bracket(tuple(columns), _third_place(tournament) if len(columns) > 1 else None)


def cross_table(table: list[Row]) -> list[CrossRow]:
    """One table of the standings, with every entrant against every other."""

    def meetings(row: Row, other: Row) -> tuple[ScoreLine, ...]:
        return tuple(line for line in row.lines if other.entrant in line.opponents)

    return [CrossRow(row, tuple(meetings(row, other) for other in table)) for row in table]


def _slot(match: Match) -> Slot:
    winner = match.sides[match.winners[0]][0] if match.winners else None
    return Slot(_two(match.pairing.entrants), match, winner)


def _two(entrants: tuple[int, ...]) -> tuple[int | None, int | None]:
    padded = (*entrants, None, None)
    return padded[0], padded[1]


def _third_place(tournament: Tournament) -> Slot | None:
    last = tournament.rounds[-1]
    if last.pairings[-1].third_place:
        return _slot(tournament.matches[last.pairings[-1].id])
    if not tournament.plan.third_place or knockout.is_complete(tournament):
        return None
    losers = knockout.due(tournament, last, slot=1) if len(last.bracket) == 2 else []
    return Slot(_two(tuple(losers)))
