"""The knockout's bracket, over as many pages as it needs."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from games.files.formats import pdf
from games.files.formats.grids import dotted
from games.files.papers.order import Order
from games.reports.tournaments import charts
from games.reports.tournaments.charts import Box, BracketColumn
from games.words import terms

_BOXES_DOWN = 16
_COLUMNS_OF_A_PART = 4


def bracket(order: Order) -> bytes:
    drawn = charts.bracket(order.board)
    assert drawn
    content = {
        "title": _("Bracket"),
        "occasion": order.occasion,
        "pages": [
            [{"name": name, "boxes": list(map(_box, boxes))} for name, boxes in page]
            for page in _pages(drawn.columns)
        ],
        "third_place": _box(drawn.third_place) if drawn.third_place else None,
        "third_place_name": terms.THIRD_PLACE,
    }
    return pdf.typeset("bracket", dotted(_("Bracket"), order.occasion), content)


def _pages(columns: list[BracketColumn]) -> Iterator[list[BracketColumn]]:
    """The early rounds of a large bracket, part by part, and then the rest whole."""
    while len(columns[0].boxes) > _BOXES_DOWN:
        parts = len(columns[0].boxes) // _BOXES_DOWN
        early, columns = columns[:_COLUMNS_OF_A_PART], columns[_COLUMNS_OF_A_PART:]
        for part in range(parts):
            yield [_part(column, part, parts) for column in early]
    yield columns


def _part(column: BracketColumn, part: int, parts: int) -> BracketColumn:
    size = len(column.boxes) // parts
    return BracketColumn(column.name, column.boxes[part * size : (part + 1) * size])


def _box(box: Box) -> list[dict[str, Any]]:
    return [{"name": side.name, "score": side.score, "won": side.won} for side in box.sides]
