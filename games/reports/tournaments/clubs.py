"""The clubs' table put into words."""

from itertools import chain
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.reports.tournaments.board import Board
from games.reports.tournaments.standings import signed
from scoring.tournament import clubs
from scoring.tournament.clubs import ClubRow
from scoring.tournament.standings import Row


class ClubStanding(NamedTuple):
    row: ClubRow
    entrants: str  # Each with its points.

    @property
    def difference(self) -> str:
        return signed(self.row.difference)


def club_table(board: Board) -> list[ClubStanding]:
    """Empty unless the plan has one."""

    def listed(rows: list[Row]) -> str:
        return ", ".join(f"{board.names[row.entrant]} ({row.points})" for row in rows)

    def entrants(row: ClubRow) -> str:
        left_out = _("Not counted: %(entrants)s") % {"entrants": listed(row.left_out)}
        return " · ".join([listed(row.counted), *([left_out] if row.left_out else [])])

    rows = clubs.table(board.tournament.plan, chain(*board.standings), board.names.clubs)
    return [ClubStanding(row, entrants(row)) for row in rows]
