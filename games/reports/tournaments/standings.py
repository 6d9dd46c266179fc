"""Standings put into words: each row with the sums behind its place."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.reports.tournaments.board import Board
from games.reports.tournaments.names import EntrantName
from games.words import ranking
from games.words import terms as wording
from scoring.tournament import evenings
from scoring.tournament.entrant import Attendance
from scoring.tournament.formats import bracket
from scoring.tournament.participation import has_played
from scoring.tournament.plan import Plan
from scoring.tournament.round import Round
from scoring.tournament.score_line import Fate
from scoring.tournament.standings import Row, Term
from scoring.tournament.totals import Part

MOST_ROUNDS_ON_A_LINE = 8


class Sum(NamedTuple):
    label: str
    text: str
    decided: bool = False


@dataclass(frozen=True)
class Standing:
    row: Row
    name: EntrantName
    has_withdrawn: bool
    plan: Plan

    @property
    def difference(self) -> str:
        return signed(self.row.difference)

    @property
    def decided_by(self) -> str:
        return str(wording.TIE_BREAKS[self.row.decided_by]) if self.row.decided_by else ""

    @property
    def dropped(self) -> int | None:
        """What the dropped rounds would have added."""
        return sum(part.value for part in self.row.dropped) if self.row.dropped else None

    @property
    def rounds(self) -> str:
        """What counted and what did not, on one line. Empty where wins and losses say it all."""
        counted, lines = self.row.counted, []
        if self.plan.lists_its_rounds and 1 < len(counted) <= MOST_ROUNDS_ON_A_LINE:
            lines.append(_terms(counted))
        if dropped := self.row.dropped:
            lines.append(_("Dropped: %(points)s") % {"points": _terms(dropped)})
        return " · ".join(lines)

    @property
    def sums(self) -> list[Sum]:
        sums = [Sum(ranking.points_name(self.plan), _added_up(self.row.counted, self.row.points))]
        for part in self.row.dropped:
            label = _("Round %(number)d, dropped") % {"number": part.line.round}
            sums.append(Sum(label, _terms([part])))
        return [*sums, *map(self._tie_break, self.row.terms)]

    def _tie_break(self, term: Term) -> Sum:
        text = _("Does not apply") if term.value is None else _added_up(term.parts, term.value)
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
    remark: str

    @property
    def remarked(self) -> str:
        return f"{self.name} · {self.remark}" if self.remark else str(self.name)


def tables(board: Board) -> list[StandingsTable]:
    return [
        StandingsTable(_name_of_table(board, index), [_standing(board, row) for row in rows])
        for index, rows in enumerate(board.standings)
    ]


def evening_names(board: Board) -> dict[int, str]:
    """By number, the evenings of a league that have been drawn."""
    numbers = range(1, len(evenings.drawn(board.tournament)) + 1)
    return {number: _evening_name(number) for number in numbers}


def evening_tables(board: Board) -> list[StandingsTable]:
    drawn = enumerate(evenings.drawn(board.tournament), start=1)
    return [_evening_table(board, number, rounds) for number, rounds in drawn]


def evening_table(board: Board, number: int) -> StandingsTable:
    return _evening_table(board, number, evenings.drawn(board.tournament)[number - 1])


def ranking_of(board: Board, entrant: int) -> Ranking | None:
    """An entrant's row, once anyone in its table has a result."""
    for index, rows in enumerate(board.standings):
        own = next((row for row in rows if row.entrant == entrant), None)
        if own and any(row.played for row in rows):
            return Ranking(_name_of_table(board, index), len(rows), _standing(board, own))
    return None


def final_places(board: Board) -> list[Placed]:
    """Empty until the tournament is finished."""
    tournament = board.tournament
    consoled = bracket.consolation_winner(tournament)

    def remark(entrant: int) -> str:
        if not has_played(tournament, entrant):
            return _("Did not play")
        return _("Won the consolation") if entrant == consoled else ""

    return [
        Placed(one.place, one.entrant, board.names[one.entrant], remark(one.entrant))
        for one in tournament.places
    ]


def first_placed(board: Board) -> list[Placed]:
    """The winner; or, if no final was won, those who share first place."""
    return [placed for placed in final_places(board) if placed.place == 1]


def regulations(plan: Plan) -> dict[str, object]:
    """How this tournament is ranked, for the foot of the standings."""
    tie_breaks = plan.tie_break_order
    return {
        "how_points_count": list(ranking.how_points_count(plan)),
        "how_clubs_count": list(ranking.how_clubs_count(plan)),
        "tie_breaks": [
            (wording.TIE_BREAKS[one], wording.TIE_BREAK_LINES[one]) for one in tie_breaks
        ],
        "booked": wording.what_is_booked(plan.points),
    }


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def _evening_name(number: int) -> str:
    return _("Evening %(number)d") % {"number": number}


def _evening_table(board: Board, number: int, rounds: list[Round]) -> StandingsTable:
    rows = evenings.table(board.tournament, rounds)
    return StandingsTable(_evening_name(number), [_standing(board, row) for row in rows])


def _name_of_table(board: Board, index: int) -> str:
    return wording.group_name(index) if len(board.standings) > 1 else ""


def _standing(board: Board, row: Row) -> Standing:
    attendance = board.tournament.entrants[row.entrant].attendance
    has_withdrawn = attendance is Attendance.WITHDRAWN
    return Standing(row, board.names[row.entrant], has_withdrawn, board.tournament.plan)


def _added_up(parts: Sequence[Part], total: int) -> str:
    """A sum with one term for each round: "6 − 4 + 11 (Bye) = 13"."""
    result = signed(total).removeprefix("+")
    return f"{_terms(parts)} = {result}" if len(parts) > 1 else _terms(parts) or result


def _terms(parts: Sequence[Part]) -> str:
    text = " ".join(
        f"{'−' if part.value < 0 else '+'} {abs(part.value)}{_if_unplayed(part)}" for part in parts
    )
    return text.replace(" ", "", 1).removeprefix("+")


def _if_unplayed(part: Part) -> str:
    fate = part.line.fate if part.line.counts else Fate.ABSENT
    return "" if fate in (Fate.WIN, Fate.DRAW, Fate.LOSS) else f" ({wording.FATES[fate]})"
