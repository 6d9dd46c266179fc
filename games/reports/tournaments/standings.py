"""Standings put into words: each row with the sums behind its place."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.reports.tournaments.board import Board
from games.reports.tournaments.names import EntrantName
from games.words import terms as wording
from scoring.tournament import evenings
from scoring.tournament.entrant import Attendance
from scoring.tournament.plan import Plan
from scoring.tournament.score_line import Fate, ScoreLine
from scoring.tournament.standings import Row, Term

_UNPLAYED = (Fate.BYE, Fate.FORFEIT, Fate.ABSENT)


class Sum(NamedTuple):
    label: str
    text: str
    decided: bool = False


@dataclass(frozen=True)
class Standing:
    row: Row
    name: EntrantName
    has_withdrawn: bool

    @property
    def difference(self) -> str:
        return signed(self.row.difference)

    @property
    def decided_by(self) -> str:
        return str(wording.TIE_BREAKS[self.row.decided_by]) if self.row.decided_by else ""

    @property
    def sums(self) -> list[Sum]:
        lines = [line for line in self.row.lines if line.counts or line.fate is Fate.ABSENT]
        points = _added_up(((line, line.points) for line in lines), self.row.points)
        return [Sum(_("Match points"), points), *map(self._tie_break, self.row.terms)]

    def _tie_break(self, term: Term) -> Sum:
        if term.value is None:
            text = _("Does not apply")
        else:
            text = _added_up(((part.line, part.value) for part in term.parts), term.value)
        label = str(wording.TIE_BREAKS[term.tie_break])
        return Sum(label, text, term.tie_break is self.row.decided_by)


class StandingsTable(NamedTuple):
    name: str  # Empty unless there are several groups.
    standings: list[Standing]


class Ranking(NamedTuple):
    table_name: str
    out_of: int
    standing: Standing


class Placed(NamedTuple):
    place: int
    entrant: int
    name: EntrantName


def tables(board: Board) -> list[StandingsTable]:
    return [
        StandingsTable(_name_of_table(board, index), [_standing(board, row) for row in rows])
        for index, rows in enumerate(board.standings)
    ]


def evening_names(board: Board) -> dict[int, str]:
    """By number, the evenings of a league that have been drawn."""
    numbers = range(1, len(evenings.drawn(board.tournament)) + 1)
    return {number: _("Evening %(number)d") % {"number": number} for number in numbers}


def evening_table(board: Board, number: int) -> StandingsTable:
    rows = evenings.table(board.tournament, evenings.drawn(board.tournament)[number - 1])
    return StandingsTable(evening_names(board)[number], [_standing(board, row) for row in rows])


def ranking_of(board: Board, entrant: int) -> Ranking | None:
    """An entrant's row, once anyone in its table has a result."""
    for index, rows in enumerate(board.standings):
        own = next((row for row in rows if row.entrant == entrant), None)
        if own and any(row.played for row in rows):
            return Ranking(_name_of_table(board, index), len(rows), _standing(board, own))
    return None


def final_places(board: Board) -> list[Placed]:
    """Empty until the tournament is finished."""
    places = board.tournament.places
    return [Placed(place.place, place.entrant, board.names[place.entrant]) for place in places]


def first_placed(board: Board) -> list[Placed]:
    """The winner; or, if no final was won, those who share first place."""
    return [placed for placed in final_places(board) if placed.place == 1]


def regulations(plan: Plan) -> dict[str, object]:
    """How this tournament is ranked, for the foot of the standings."""
    tie_breaks = plan.tie_break_order
    return {
        "match_points": wording.match_points(plan.points),
        "tie_breaks": [
            (wording.TIE_BREAKS[one], wording.TIE_BREAK_LINES[one]) for one in tie_breaks
        ],
        "booked": wording.what_is_booked(plan.points),
    }


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def _name_of_table(board: Board, index: int) -> str:
    return wording.group_name(index) if len(board.standings) > 1 else ""


def _standing(board: Board, row: Row) -> Standing:
    attendance = board.tournament.entrants[row.entrant].attendance
    return Standing(row, board.names[row.entrant], attendance is Attendance.WITHDRAWN)


def _added_up(parts: Iterable[tuple[ScoreLine, int]], total: int) -> str:
    """A sum with one term for each round: "6 − 4 + 11 (Bye) = 13"."""
    terms = [
        f"{'−' if value < 0 else '+'} {abs(value)}"
        + (f" ({wording.FATES[line.fate]})" if line.fate in _UNPLAYED else "")
        for line, value in parts
    ]
    result = signed(total).removeprefix("+")
    if not terms:
        return result
    first = terms[0].replace(" ", "", 1).removeprefix("+")
    text = " ".join([first, *terms[1:]])
    return text if len(terms) == 1 else f"{text} = {result}"
