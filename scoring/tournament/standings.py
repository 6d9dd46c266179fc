"""Standings: points, then the organiser's tie-breaks, with every term shown."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import combinations, groupby
from typing import NamedTuple

from scoring.tournament.plan import Plan, TieBreak
from scoring.tournament.round import Round, Stage
from scoring.tournament.score_line import Fate, ScoreLine, lines_of
from scoring.tournament.state import Tournament
from scoring.tournament.totals import Part, dropping_the_worst, merit, parts_of


@dataclass(frozen=True)
class Term:
    tie_break: TieBreak
    value: int | None  # None: head-to-head, where nobody is level or not all of them have met.
    parts: tuple[Part, ...] = ()


class Row(NamedTuple):
    entrant: int
    points: int  # What places go by, without the dropped rounds.
    merit: int  # The points, turned so that higher is better.
    lines: tuple[ScoreLine, ...]  # Round by round.
    parts: tuple[Part, ...]  # Of the points, and those that were dropped.
    place: int = 0
    terms: tuple[Term, ...] = ()  # In the organiser's order, with the lot last at the latest.
    decided_by: TieBreak | None = None  # None: points alone.

    @property
    def counted(self) -> list[Part]:
        return [part for part in self.parts if not part.dropped]

    @property
    def dropped(self) -> list[Part]:
        return [part for part in self.parts if part.dropped]

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def won(self) -> int:
        return self._count(Fate.WIN, Fate.BYE)

    @property
    def drawn(self) -> int:
        return self._count(Fate.DRAW)

    @property
    def lost(self) -> int:
        return self._count(Fate.LOSS, Fate.FORFEIT)

    @property
    def scored(self) -> int:
        return sum(line.scored for line in self.lines)

    @property
    def conceded(self) -> int:
        return sum(line.conceded for line in self.lines)

    @property
    def difference(self) -> int:
        return sum(line.difference for line in self.lines)

    def _count(self, *fates: Fate) -> int:
        return sum(line.fate in fates for line in self.lines)


def standings(tournament: Tournament) -> list[list[Row]]:
    """A table for each group, or one for the whole field. A plain knockout has none."""
    if tournament.rounds and not tournament.rounds_of(Stage.MAIN):
        return []
    field = set(tournament.drawn)
    if not tournament.is_finished and not tournament.rounds_of(Stage.KNOCKOUT):
        field.update(tournament.present)
    return [rank(tournament, group) for group in tournament.groups or [field]]


def rank(
    tournament: Tournament, entrants: Collection[int], rounds: list[Round] | None = None
) -> list[Row]:
    """By all of these rounds, or else by those of the main stage that are not dropped."""
    plan, main = tournament.plan, tournament.rounds_of(Stage.MAIN)
    rows = []
    for entrant in entrants:
        lines = lines_of(tournament, entrant, rounds or main)
        parts = parts_of(tournament, entrant, lines)
        if plan.rounds_dropped and not rounds:
            parts = dropping_the_worst(plan, parts)
        total = sum(part.value for part in parts if not part.dropped)
        rows.append(Row(entrant, total, merit(plan, total), lines, tuple(parts)))
    points = {row.entrant: sum(line.points for line in row.lines) for row in rows}
    rows.sort(key=lambda row: -row.merit)
    tie_breaks = plan.tie_break_order
    ranked: list[Row] = []
    for _, level in groupby(rows, key=lambda row: row.points):
        ranked += _break_tie(tournament, list(level), tie_breaks, points)
    return [row._replace(place=place) for place, row in enumerate(ranked, start=1)]


def _break_tie(
    tournament: Tournament,
    level: list[Row],
    tie_breaks: tuple[TieBreak, ...],
    points: Mapping[int, int],
) -> list[Row]:
    """Each tie-break is tried once, among those whom the ones before it left level."""
    if not tie_breaks:
        return level
    tie_break = tie_breaks[0]
    terms = _terms(tournament, level, tie_break, points)
    lower_is_better = tie_break is TieBreak.LOT or (
        tie_break is TieBreak.POINTS_SCORED and tournament.plan.match.lowest_wins
    )
    separates = len({term.value for term in terms}) > 1
    rows = [
        row._replace(
            terms=(*row.terms, term), decided_by=tie_break if separates else row.decided_by
        )
        for row, term in zip(level, terms, strict=True)
    ]
    rows.sort(key=lambda row: row.terms[-1].value or 0, reverse=not lower_is_better)
    ranked: list[Row] = []
    for _, still_level in groupby(rows, key=lambda row: row.terms[-1].value):
        ranked += _break_tie(tournament, list(still_level), tie_breaks[1:], points)
    return ranked


def _terms(
    tournament: Tournament, level: list[Row], tie_break: TieBreak, points: Mapping[int, int]
) -> list[Term]:
    if tie_break is TieBreak.LOT:
        return [Term(tie_break, tournament.entrants[row.entrant].lot) for row in level]
    if tie_break is TieBreak.HEAD_TO_HEAD and not _have_all_met(level):
        return [Term(tie_break, None)] * len(level)
    rivals = {row.entrant for row in level}
    terms = []
    for row in level:
        counted = [line for line in row.lines if line.counts]
        match tie_break:
            case TieBreak.HEAD_TO_HEAD:
                met = [line for line in counted if rivals.intersection(line.opponents)]
                parts = [Part(line, line.points) for line in met]
            case TieBreak.POINT_DIFFERENCE:
                parts = [Part(line, line.difference) for line in counted]
            case TieBreak.POINTS_SCORED:
                parts = [Part(line, line.scored) for line in counted]
            case TieBreak.GAMES_WON:
                parts = [Part(line, line.games_won) for line in counted]
            case TieBreak.BUCHHOLZ:
                parts = [
                    Part(line, _strength(tournament.plan, row, line, points)) for line in counted
                ]
        terms.append(Term(tie_break, sum(part.value for part in parts), tuple(parts)))
    return terms


def _have_all_met(level: list[Row]) -> bool:
    met = {
        (row.entrant, opponent)
        for row in level
        for line in row.lines
        if line.counts
        for opponent in line.opponents
    }
    pairs = combinations([row.entrant for row in level], 2)
    return len(level) > 1 and all(pair in met for pair in pairs)


def _strength(plan: Plan, row: Row, line: ScoreLine, points: Mapping[int, int]) -> int:
    """The opponents' match points. A bye stands for a match's opponents, each with the
    entrant's own."""
    if line.fate is Fate.BYE:
        return points[row.entrant] * plan.opponents_in_a_match
    return sum(points[opponent] for opponent in line.opponents)
