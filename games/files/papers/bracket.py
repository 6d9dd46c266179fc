"""The bracket for the wall, to be filled in by pen: on A3, or at the same size over A4."""

from typing import Any

from django.utils.translation import gettext as _

from games.files.formats import pdf
from games.files.formats.grids import dotted
from games.files.papers.paper_context import PaperContext
from games.reports.bracket import drawing, knockout
from games.reports.bracket.trees import Tree

# In points. Two sheets of A4 hold as much as this inside their margins.
_LONG, _SHORT = 1076, 784
_MASTHEAD = 38
_TYPE = 32
_MOST_COLUMNS = 6
_MOST_ROWS_ACROSS = 9  # A taller tree stands upright.
_COLUMNS_ON_ONE_SHEET, _ROWS_ON_ONE_SHEET = 3, 6


def on_a3(context: PaperContext) -> bytes:
    return _typeset(context, is_tiled=False)


def on_a4(context: PaperContext) -> bytes:
    return _typeset(context, is_tiled=True)


def _typeset(context: PaperContext, *, is_tiled: bool) -> bytes:
    parts = (part for tree in knockout.trees(context.board) for part in tree.parts(_MOST_COLUMNS))
    content = {
        "occasion": context.occasion,
        "is_tiled": is_tiled,
        "masthead": _MASTHEAD,
        "joining": _("Cut along the dashed line, and join to the sheet before."),
        "posters": [_poster(part, is_tiled=is_tiled) for part in parts],
    }
    return pdf.typeset("bracket", dotted(_("Bracket"), context.occasion), content)


def _poster(tree: Tree, *, is_tiled: bool) -> dict[str, Any]:
    width, height = (_LONG, _SHORT) if tree.height <= _MOST_ROWS_ACROSS else (_SHORT, _LONG)
    is_small = len(tree.columns) <= _COLUMNS_ON_ONE_SHEET and tree.height <= _ROWS_ON_ONE_SHEET
    sheets = 2 if is_tiled and not is_small else 1
    if is_tiled and is_small:
        width, height = _SHORT, _LONG // 2
    frame = drawing.Frame(width, height - _MASTHEAD, _TYPE, is_printed=True, is_for_pen=True)
    if sheets > 1 and height > width:  # So that the cut falls between two names.
        above = _MASTHEAD + round(drawing.heading_height(tree, frame))
        frame = frame._replace(height=frame.height - above)
    svg = drawing.svg(tree, frame)
    return {"title": tree.title, "width": width, "height": height, "sheets": sheets, "svg": svg}
