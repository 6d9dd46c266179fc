"""A tree as an SVG that fills a frame. The page, the paper, the projector and the picture are
this one drawing, each in a frame of its own."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from games.reports.bracket import lettering
from games.reports.bracket.trees import Box, Column, Tree
from games.words import terms

# In ems of a name.
_COLUMN = 10.5  # Narrower than this, later rounds tuck in between the boxes that feed them.
_LEAST_BOX = 7.5
_TALLEST_BOX = 4.2

_TUCKED = 0.56  # Of a column's width. Over a half, so that it clears the round before last.
_FILLED = 0.9  # Of a row.
_LETTERS = 0.44  # Of a box's height.
_PRINT_FACE, _BOLD = 0.88, 1.12  # Of a screen face's width.
_IN_BOLD = ("won", "heading", "table")


class Frame(NamedTuple):
    width: float
    height: float
    type: float  # The size of a name, where there is room.
    is_printed: bool = False
    is_for_pen: bool = False  # It will hang for hours: no tables, and room to write.
    has_links: bool = False


class Text(NamedTuple):
    words: str
    x: float
    y: float
    size: float
    kind: str = "name"
    anchor: str = "start"

    def svg(self) -> str:
        weight = "bold" if self.kind in _IN_BOLD else "normal"
        place = f'x="{self.x:.1f}" y="{self.y:.1f}" text-anchor="{self.anchor}"'
        face = f'class="{self.kind}" font-size="{self.size:.1f}" font-weight="{weight}"'
        return mark_safe(f"<text {place} {face}>{escape(self.words)}</text>")  # noqa: S308


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def svg(self) -> str:
        sizes = (f'{name}="{value:.1f}"' for name, value in self._asdict().items())
        return mark_safe(" ".join(sizes))  # noqa: S308

    def halves(self) -> tuple["Rect", "Rect"]:
        top = self._replace(height=self.height / 2)
        return top, top._replace(y=self.middle)


class DrawnSide(NamedTuple):
    rect: Rect
    texts: list[Text]
    has_won: bool
    tick: str  # A path, for a winner that has no score.


class DrawnBox(NamedTuple):
    box: Box
    rect: Rect
    sides: list[DrawnSide]
    plate: Rect | None  # For the number of its table.
    texts: list[Text]


def svg(tree: Tree, frame: Frame) -> str:
    return render_to_string("hall/parts/bracket.svg", {"drawing": Drawing(tree, frame)})


def for_a_page(tree: Tree) -> str:
    """As large as it needs, since a page scrolls."""
    width, height = 235 * len(tree.columns), round(76 * tree.height + 24)
    return svg(tree, Frame(width, height, 17, has_links=True))


def heading_height(tree: Tree, frame: Frame) -> float:
    return 1.2 * min(frame.type, _LETTERS * frame.height / tree.height)


class Drawing:
    def __init__(self, tree: Tree, frame: Frame) -> None:
        self.tree, self.frame = tree, frame
        self.top = heading_height(tree, frame)
        self.pitch = (frame.height - self.top - 2) / tree.height
        size = min(frame.type, _LETTERS * _FILLED * self.pitch)
        self.is_tucked = frame.width / len(tree.columns) < _COLUMN * size
        offsets = self._offsets()
        self.gap = min(size, frame.width / (offsets[-1] + 1) / 9)
        self.gap *= 1.4 if self._is_numbered else 0.9
        step = (frame.width - 2 + self.gap * (not self._is_numbered)) / (offsets[-1] + 1)
        self.lefts = [1 + offset * step for offset in offsets]
        self.box_width = step - self.gap
        self.rects = {
            box.position: self._rect(box, left, self._spacing(column))
            for column, left in zip(tree.columns, self.lefts, strict=True)
            for box in column.boxes
        }
        if third := tree.third_place:
            rows = 1 if self.is_tucked else 2 * (tree.height - tree.rows[third.position]) - 1
            self.rects[third.position] = self._rect(third, self.lefts[-1], rows)

    def headings(self) -> Iterator[Text]:
        """Each over the part of its column that stands clear of the one before."""
        rights = [0, *(left + self.box_width for left in self.lefts)]
        for column, left, ends in zip(self.tree.columns, self.lefts, pairwise(rights), strict=True):
            start = max(left, ends[0] + self.gap / 2)
            yield from self._heading(column.name, Rect(start, 0, ends[1] - start, 0.95 * self.top))
        if self.tree.third_place:
            rect = self.rects[self.tree.third_place.position]
            above = rect._replace(y=rect.y - self.top, height=self.top)
            yield from self._heading(str(terms.THIRD_PLACE), above)

    def lines(self) -> str:
        """A path from each box to the one that its winner goes to. Boxes are drawn over it."""
        paths = []
        for box in self.tree.boxes.values():
            to = self.rects[box.position]
            for start in (self.rects[one] for one in box.feeders if one in self.rects):
                bend = max(to.x, start.right + self.gap) - self.gap / 4
                paths.append(
                    f"M{start.right:.1f} {start.middle:.1f}H{bend:.1f}V{to.middle:.1f}H{to.x:.1f}"
                )
        return "".join(paths)

    def boxes(self) -> Iterator[DrawnBox]:
        return map(self._box, filter(None, [*self.tree.boxes.values(), self.tree.third_place]))

    @property
    def _is_numbered(self) -> bool:
        return any(box.number for box in self.tree.columns[0].boxes)

    def _offsets(self) -> list[float]:
        offsets, rows = [0.0], self.tree.rows
        for before, column in pairwise(self.tree.columns):
            tucks_in = self.is_tucked and all(
                abs(rows[one.position] - rows[other.position]) >= 1
                for one in before.boxes
                for other in column.boxes
            )
            offsets.append(offsets[-1] + (_TUCKED if tucks_in else 1))
        return offsets

    def _spacing(self, column: Column) -> float:
        """The rows that each of its boxes may take: later rounds have room for larger names."""
        if self.is_tucked:
            return 1
        rows = sorted(self.tree.rows[box.position] for box in column.boxes)
        edges = [2 * rows[0] + 1, 2 * (self.tree.height - rows[-1]) - 1]
        return min(*edges, *(below - above for above, below in pairwise(rows)))

    def _rect(self, box: Box, left: float, rows: float) -> Rect:
        height = min(_FILLED * rows * self.pitch, _TALLEST_BOX * self.frame.type)
        middle = self.top + (self.tree.rows[box.position] + 0.5) * self.pitch
        return Rect(left, middle - height / 2, self.box_width, height)

    def _heading(self, words: str, rect: Rect) -> list[Text]:
        return self._written(words, rect, 0.6 * self.top, "heading")

    def _box(self, box: Box) -> DrawnBox:
        rect = self.rects[box.position]
        size = min(self.frame.type, _LETTERS * rect.height, rect.width / _LEAST_BOX)
        texts, plate, inner = [], None, rect
        if box.number:
            small = 0.5 * self.gap
            at = (rect.right + 0.04 * self.gap, rect.middle - 0.3 * small)
            texts.append(Text(str(box.number), *at, small, "number"))
        match = box.line.match if box.line else None
        if match and match.table and not match.is_finished and not self.frame.is_for_pen:
            width = 0.7 * size * max(len(str(match.table)), 2.7)
            inner = rect._replace(width=rect.width - width)
            plate = rect._replace(x=inner.right, width=width)
            label = Rect(plate.x + 1, rect.middle - 0.9 * size, width - 2, 0.7 * size)
            figure = label._replace(y=label.y + label.height, height=1.1 * size)
            texts += self._written(_("Table"), label, 0.6 * size, "table")
            texts += self._written(str(match.table), figure, 1.1 * size, "table")
        sides = [self._side(box, side, half, size) for side, half in enumerate(inner.halves())]
        return DrawnBox(box, rect, sides, plate, texts)

    def _side(self, box: Box, index: int, rect: Rect, size: float) -> DrawnSide:
        side, margin = box.sides[index], 0.25 * size
        texts, tick, end = [], "", rect.right - margin
        kind = "won" if side.won else "name"
        if side.score:
            texts.append(Text(side.score, end, rect.middle + 0.34 * size, size, kind, "end"))
            end -= _BOLD * size * lettering.ems(side.score) + margin
        elif side.won:
            unit, end = size / 4, end - size
            tick = f"M{end + 1.2 * unit:.1f} {rect.middle:.1f}l{unit:.1f} {unit:.1f}"
            tick += f"l{2 * unit:.1f} {-2.2 * unit:.1f}"
        room = rect._replace(x=rect.x + margin, width=end - rect.x - margin)
        if side.name:
            texts[:0] = self._written(side.name, room, size, kind)
        elif box.hints[index] and self.frame.is_for_pen and not box.is_a_bye:
            corner = room._replace(height=0.65 * size)
            texts += self._written(box.hints[index], corner, 0.5 * size, "hint")
        elif box.hints[index]:
            texts += self._written(box.hints[index], room, 0.8 * size, "hint")
        return DrawnSide(rect, texts, side.won, tick)

    def _written(self, words: str, rect: Rect, size: float, kind: str) -> list[Text]:
        face = (_BOLD if kind in _IN_BOLD else 1) * (_PRINT_FACE if self.frame.is_printed else 1)
        lines, size = lettering.fit(words, size, rect.width / face, rect.height)
        is_centred = kind in ("heading", "table")
        x, anchor = (rect.x + rect.width / 2, "middle") if is_centred else (rect.x, "start")
        first = rect.middle + size * (0.34 - (len(lines) - 1) / 2)
        return [Text(one, x, first + n * size, size, kind, anchor) for n, one in enumerate(lines)]
