"""A tournament laid out for the wall: the bracket and the cross-table."""

from dataclasses import dataclass

from scoring.tournament.formats.bracket import is_needless, outcome, sent
from scoring.tournament.layout import Column, Slot
from scoring.tournament.match import Match
from scoring.tournament.score_line import ScoreLine
from scoring.tournament.standings import Row
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class Box:
    """A slot of the bracket as it stands."""

    slot: Slot
    entrants: tuple[int | None, int | None]  # In the order of its feeds. None: nobody, or not yet.
    match: Match | None = None  # None until both sides are known.
    winner: int | None = None


Bracket = dict[Column, tuple[Box, ...]]


@dataclass(frozen=True)
class CrossRow:
    row: Row
    cells: tuple[tuple[ScoreLine, ...], ...]  # Its meetings with each entrant, in the rows' order.


def bracket(tournament: Tournament) -> Bracket | None:
    """Every slot that is or may be played, with entrants moved on as they are known. None until
    a bracket is drawn."""
    columns = {
        column: tuple(_box(tournament, slot) for slot in column.slots)
        for column in tournament.layout.columns
        if column.slots[0].position in tournament.by_position
        or not is_needless(tournament, column.slots[0])
    }
    return columns or None


def cross_table(table: list[Row]) -> list[CrossRow]:
    """One table of the standings, with every entrant against every other."""

    def meetings(row: Row, other: Row) -> tuple[ScoreLine, ...]:
        return tuple(line for line in row.lines if other.entrant in line.opponents)

    return [CrossRow(row, tuple(meetings(row, other) for other in table)) for row in table]


def _box(tournament: Tournament, slot: Slot) -> Box:
    match = tournament.by_position.get(slot.position)
    earned = [sent(tournament, slot, feed) for feed in slot.feeds]
    if match is None:
        return Box(slot, (earned[0], earned[1]))
    sides = [*match.pairing.entrants, None, None]
    if sides[1] is None and earned[1:] == sides[:1]:
        sides.insert(0, None)
    return Box(slot, (sides[0], sides[1]), match, outcome(tournament, match).winner)
