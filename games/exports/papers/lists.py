"""Grids as a notice for the wall, in the largest type that fits one page."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from games.exports import pdf
from games.exports.grids import Grid, dotted, in_words

Style = Literal["key", "name", "text", "figure", "total", "cell"]
"""How a column is set: see templates/exports/print/lists.typ."""


class Listing(NamedTuple):
    grid: Grid
    styles: Sequence[Style]


def print_lists(
    title: str,
    occasion: str,
    listings: Iterable[Listing],
    notes: Iterable[object] = (),
    *,
    columns: int = 1,
    landscape: bool = False,
) -> bytes:
    content = {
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
