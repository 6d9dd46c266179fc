"""Grids as a notice for the wall, in the largest type that fits one page."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from games.files.formats import pdf
from games.files.formats.grids import Cell, Grid, dotted, in_words

Style = Literal["key", "name", "text", "prose", "figure", "total", "cell"]
"""How a column is set: see templates/print/lists.typ."""


UPRIGHT, ACROSS = 510, 757
"""The width of a page's text, in points."""
_LARGEST_TYPE, _SMALLEST_TYPE = 18, 10
_LONGEST_UNBROKEN = 28


class Listing(NamedTuple):
    grid: Grid
    styles: Sequence[Style]


def print_lists(
    title: str,
    occasion: str,
    listings: Sequence[Listing],
    notes: Iterable[object] = (),
    *,
    columns: int = 1,
    landscape: bool = False,
) -> bytes:
    room = (ACROSS if landscape else UPRIGHT) / columns
    fitting = (int(room / _width(listing)) for listing in listings)
    content = {
        "largest_type": max(min([_LARGEST_TYPE, *fitting]), _SMALLEST_TYPE),
        "title": title,
        "occasion": occasion,
        "lists": [
            {
                "title": grid.title,
                "header": grid.header,
                "rows": [list(map(in_words, row)) for row in grid.rows],
                "styles": styles,
            }
            for grid, styles in listings
        ],
        "notes": list(notes),
        "columns": columns,
        "landscape": landscape,
    }
    return pdf.typeset("lists", dotted(title, occasion), content)


def cells_that_fit(cells: Iterable[Cell], page: int) -> int:
    """How many columns of such cells fit beside a place, a name and points, in small type."""
    others = _ems(["0" * _LONGEST_UNBROKEN], "name") + 2 * _ems([], "key")
    return max(int((page / _SMALLEST_TYPE - others) / _ems(cells, "cell")), 1)


def _width(listing: Listing) -> float:
    rows = listing.grid.rows
    return sum(_ems((row[at] for row in rows), style) for at, style in enumerate(listing.styles))


def _ems(cells: Iterable[Cell], style: Style) -> float:
    """A column's width, guessed from its longest line: a letter is under half an em."""
    lines = (line for cell in cells for line in in_words(cell).splitlines())
    letters = min(max(map(len, lines), default=0), _LONGEST_UNBROKEN)
    return max(0.44 * letters + 0.9, 3.9 if style == "cell" else 2.7)
