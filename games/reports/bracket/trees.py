"""A knockout as trees of boxes: which box leads to which, and the row that each stands in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from statistics import fmean
from typing import NamedTuple

from games.reports.tournaments.lines import MatchLine, SideLine
from scoring.tournament.layout import Position

MOST_ROWS = 16  # A bracket of 32.
_BELOW_THE_SEMI_FINALS = 1.5


class Box(NamedTuple):
    position: Position
    sides: tuple[SideLine, ...]  # One that is not known yet has no name.
    hints: tuple[str, ...]  # For each side that has no name, what stands in its place.
    line: MatchLine | None = None
    feeders: tuple[Position, ...] = ()  # The boxes of its tree whose winners meet in it.
    number: int | None = None  # Only where there are several trees, whose hints name each other.
    is_a_bye: bool = False


class Column(NamedTuple):
    name: str
    boxes: list[Box]

    @property
    def is_played(self) -> bool:
        return all(box.line.match.is_finished if box.line else box.is_a_bye for box in self.boxes)


@dataclass(frozen=True)
class Tree:
    title: str
    columns: Sequence[Column]
    third_place: Box | None = None
    is_joined: bool = True  # Rounds that are drawn afresh only stand side by side.

    @cached_property
    def boxes(self) -> dict[Position, Box]:
        return {box.position: box for column in self.columns for box in column.boxes}

    @cached_property
    def rows(self) -> dict[Position, float]:
        """A box with no feeders takes the next free row, and any other stands level with them."""
        if not self.is_joined:
            return {box.position: row for one in self.columns for row, box in enumerate(one.boxes)}
        rows: dict[Position, float] = {}
        free = count()
        for root in self._roots:
            for box in self._branch(root):
                feeders = [rows[feeder] for feeder in box.feeders if feeder in rows]
                rows[box.position] = fmean(feeders) if feeders else next(free)
        if self.third_place:
            lowest = max(rows[box.position] for one in self.columns[-2:] for box in one.boxes)
            foot = max(rows.values()) - 0.5
            rows[self.third_place.position] = max(lowest + _BELOW_THE_SEMI_FINALS, foot)
        return rows

    @property
    def height(self) -> float:
        return max(self.rows.values()) + 1

    @property
    def has_a_match_to_play(self) -> bool:
        boxes = filter(None, [*self.boxes.values(), self.third_place])
        return any(box.line and not box.line.match.is_finished for box in boxes)

    def fits(self, columns: int, rows: int) -> bool:
        return len(self.columns) <= columns and self.height <= rows

    def parts(self, most_columns: int, most_rows: int = MOST_ROWS) -> Iterator["Tree"]:
        """Itself, if it fits. Otherwise its early rounds branch by branch, and then the rest."""
        if not self.is_joined:
            yield from self._blocks(most_columns, most_rows)
            return
        if self.fits(most_columns, most_rows):
            yield self
            return
        tried = (Tree(self.title, self.columns[:taken]) for taken in range(most_columns, 0, -1))
        early = next(one for one in tried if max(map(one._leaves, one._roots)) <= most_rows)
        yield from early._branches(most_rows)
        if len(early.columns) < len(self.columns):
            # The last round is repeated, to show where the rest takes up.
            rest = replace(self, columns=self.columns[len(early.columns) - 1 :])
            yield from rest.parts(most_columns, most_rows)

    def from_the_round_in_play(self, most_rows: int = MOST_ROWS) -> "Tree":
        """Without as many played rounds as it takes to fit."""
        if self.height <= most_rows or len(self.columns) == 1 or not self.columns[0].is_played:
            return self
        return replace(self, columns=self.columns[1:]).from_the_round_in_play(most_rows)

    @cached_property
    def _roots(self) -> list[Box]:
        feeders = {feeder for box in self.boxes.values() for feeder in box.feeders}
        latest_first = (box for column in reversed(self.columns) for box in column.boxes)
        return [box for box in latest_first if box.position not in feeders]

    def _branch(self, root: Box) -> Iterator[Box]:
        """From the top, each box after its feeders."""
        for feeder in root.feeders:
            if feeder in self.boxes:
                yield from self._branch(self.boxes[feeder])
        yield root

    def _leaves(self, root: Box) -> int:
        return sum(self.boxes.keys().isdisjoint(box.feeders) for box in self._branch(root))

    def _branches(self, most_rows: int) -> Iterator["Tree"]:
        """As many to a tree as fit."""
        groups: list[list[Box]] = [[]]
        for root in self._roots:
            if sum(map(self._leaves, [*groups[-1], root])) > most_rows:
                groups.append([])
            groups[-1].append(root)
        for roots in groups:
            kept = {box.position for root in roots for box in self._branch(root)}
            yield self._with(
                [
                    one._replace(boxes=[box for box in one.boxes if box.position in kept])
                    for one in self.columns
                ]
            )

    def _blocks(self, most_columns: int, most_rows: int) -> Iterator["Tree"]:
        for left in range(0, len(self.columns), most_columns):
            columns = self.columns[left : left + most_columns]
            for top in range(0, max(len(one.boxes) for one in columns), most_rows):
                rows = slice(top, top + most_rows)
                yield self._with([one._replace(boxes=one.boxes[rows]) for one in columns])

    def _with(self, columns: list[Column]) -> "Tree":
        return replace(self, columns=[column for column in columns if column.boxes])
