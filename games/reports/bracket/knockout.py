"""A knockout's trees, with names and scores filled in."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from games.reports.bracket.trees import Box, Column, Tree
from games.reports.tournaments.board import Board
from games.reports.tournaments.lines import SideLine, match_line
from games.words import terms
from scoring.tournament import charts
from scoring.tournament.layout import Feed, Position, Takes, Wing
from scoring.tournament.match import Match
from scoring.tournament.result import How
from scoring.tournament.round import Stage

_NOBODY = SideLine("", "", won=False)
_DRAWN_WITH = {Wing.OPENING: Wing.MAIN, Wing.FINAL: Wing.WINNERS}


def trees(board: Board) -> list[Tree]:
    """The one that leads to the title comes first. There is none until a knockout is drawn."""
    if not board.has_bracket:
        return []
    bracket = charts.bracket(board.tournament)
    if bracket is None:
        return [_drawn_afresh(board)]
    naming = _Bracket(board, bracket)
    return naming.trees(naming.named)


class _Bracket:
    def __init__(self, board: Board, bracket: charts.Bracket) -> None:
        self.board, self.bracket = board, bracket
        # Whoever opens with a bye first appears in its second round.
        self.shown = {
            box.slot.position: box
            for boxes in bracket.values()
            for box in boxes
            if box.slot.feeds or (box.match and box.match.pairing.is_contest)
        }
        self.wings = {one.round: _DRAWN_WITH.get(one.wing, one.wing) for one in bracket}
        self.finals = {one.round for one in bracket if one.wing is Wing.FINAL}
        self.numbers = self._numbers() if len(set(self.wings.values())) > 1 else {}

    def trees(self, make: Callable[[charts.Box], Box]) -> list[Tree]:
        every = (self._tree(wing, make) for wing in dict.fromkeys(self.wings.values()))
        return [tree for tree in every if tree.columns]

    def _numbers(self) -> dict[Position, int]:
        """Round by round, and down the page."""
        rows = {at: row for tree in self.trees(self._empty) for at, row in tree.rows.items()}
        in_order = sorted(rows, key=lambda at: (at.round, rows[at]))
        return {at: number for number, at in enumerate(in_order, start=1)}

    def _tree(self, wing: Wing, make: Callable[[charts.Box], Box]) -> Tree:
        columns, third_place = [], None
        for column, boxes in self.bracket.items():
            if self.wings[column.round] is wing:
                shown = [box for box in boxes if box.slot.position in self.shown]
                if shown and shown[-1].slot.third_place:
                    third_place = make(shown.pop())
                if shown:
                    columns.append(Column(terms.column_heading(column), [*map(make, shown)]))
        return Tree(str(terms.WINGS.get(wing, _("Bracket"))), columns, third_place)

    def _empty(self, box: charts.Box) -> Box:
        position = box.slot.position
        feeders = (feed.source for feed in box.slot.feeds if self._is_joined(feed, position))
        return Box(position, (), (), feeders=tuple(feeders))

    def named(self, box: charts.Box) -> Box:
        position, feeds, match = box.slot.position, box.slot.feeds, box.match
        if match:
            drawn = _of_a_match(self.board, match, box.entrants)
        else:
            names = ("" if one is None else str(self.board.names[one]) for one in box.entrants)
            sides = tuple(SideLine(name, "", won=False) for name in names)
            hints = tuple(self._hint(feed, position) for feed in feeds)
            drawn = Box(position, sides, hints)
        return drawn._replace(feeders=self._empty(box).feeders, number=self.numbers.get(position))

    def _is_joined(self, feed: Feed, position: Position) -> bool:
        is_in_its_tree = self.wings[feed.source.round] is self.wings[position.round]
        return feed.takes is Takes.WINNER and is_in_its_tree and feed.source in self.shown

    def _hint(self, feed: Feed, position: Position) -> str:
        """Where a side will come from, if no line shows it."""
        if feed.source not in self.numbers or self._is_joined(feed, position):
            return ""
        source = self.shown[feed.source].match
        if source and source.is_finished:
            return str(terms.HOW[How.BYE])
        if feed.source.round in self.finals:
            return _("Only if needed")
        hints = {
            Takes.WINNER: _("Winner of no. %(number)d"),
            Takes.LOSER: _("Loser of no. %(number)d"),
            Takes.FIRST_TIME_LOSER: _("Loser of no. %(number)d, if its first match"),
        }
        return hints[feed.takes] % {"number": self.numbers[feed.source]}


def _drawn_afresh(board: Board) -> Tree:
    tournament = board.tournament

    def box(match: Match) -> Box:
        return _of_a_match(board, match, (*match.pairing.entrants, None, None)[:2])

    columns = [
        Column(
            terms.round_name(tournament, round.number),
            [box(tournament.matches[pairing.id]) for pairing in round.pairings],
        )
        for round in tournament.rounds_of(Stage.KNOCKOUT)
    ]
    return Tree(_("Bracket"), columns, is_joined=False)


def _of_a_match(board: Board, match: Match, entrants: tuple[int | None, ...]) -> Box:
    if match.pairing.is_contest:
        line = match_line(board, match)
        return Box(match.position, line.sides, ("", ""), line)
    names = board.names.at(match)
    sides = (_NOBODY if one is None else SideLine(str(names[one]), "", False) for one in entrants)
    return Box(match.position, tuple(sides), (str(terms.HOW[How.BYE]),) * 2, is_a_bye=True)
