"""Grids as a workbook or as CSV, with numbers as numbers and text that is never a formula."""

import csv
import re
import unicodedata
from codecs import BOM_UTF16_LE
from collections.abc import Sequence
from datetime import date, datetime
from io import BytesIO, StringIO
from typing import TYPE_CHECKING, cast

from django.utils import timezone

from games.files.formats.grids import FORMAT, Cell, Grid, Points, in_words
from scoring.cards import POINT

if TYPE_CHECKING:
    from openpyxl.cell import Cell as SheetCell
    from openpyxl.worksheet.worksheet import Worksheet

_NARROWEST, _WIDEST = 9, 70
_LONGEST_SHEET_NAME = 31
_NOT_IN_SHEET_NAMES = re.compile(r"[\\/?*:\[\]]")
_LOOKS_LIKE_A_FORMULA_OR_NUMBER = re.compile(r"\s*[-=+@\d]")
_ZERO_WIDTH_SPACE = "\u200b"


def workbook(grids: Sequence[Grid]) -> bytes:
    """A sheet for each grid."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator, book.properties.version = "Arbitro", str(FORMAT)
    for grid in grids:
        name = _NOT_IN_SHEET_NAMES.sub(" ", grid.title)[:_LONGEST_SHEET_NAME]
        _fill(book.create_sheet(name), grid)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def delimited(grids: Sequence[Grid]) -> bytes:
    """The grids one under another, in UTF-16 with tabs.

    Excel splits UTF-8 at commas or at semicolons, as its language decides, and a "sep=" line makes
    it misread accents. This is the one form that it opens alike in every language.
    Text is quoted, because LibreOffice also splits at commas and semicolons.
    """
    text = StringIO()
    writer = csv.writer(text, dialect=csv.excel_tab, quoting=csv.QUOTE_NONNUMERIC)
    for grid in grids:
        writer.writerows(map(_as_field, row) for row in (grid.header, *grid.rows, ()))
    return BOM_UTF16_LE + text.getvalue().encode("utf-16-le")


def _as_field(cell: Cell) -> str | int:
    match cell:
        case int():
            return cell
        case Points(thirds) if thirds % POINT == 0:
            return thirds // POINT
        case str() if _LOOKS_LIKE_A_FORMULA_OR_NUMBER.match(unicodedata.normalize("NFKC", cell)):
            # The usual apostrophe would show in the name. This keeps it text, and cannot be seen.
            return _ZERO_WIDTH_SPACE + cell
    return in_words(cell)


def _fill(sheet: "Worksheet", grid: Grid) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    for line, row in enumerate((grid.header, *grid.rows), 1):
        for column, cell in enumerate(row, 1):
            if cell is not None:
                _hold(cast("SheetCell", sheet.cell(line, column)), cell)
    wrapped = Alignment(wrap_text=True, vertical="top")
    for heading in sheet[1]:
        heading.font, heading.alignment = Font(bold=True), wrapped
        heading.fill = PatternFill("solid", fgColor="E7E6E6")
    for number, (title, *cells) in enumerate(zip(grid.header, *grid.rows, strict=True), 1):
        # A long heading wraps, so only its longest word needs room.
        longest = max(map(len, [*title.split(), *map(in_words, cells)]), default=0)
        letter = get_column_letter(number)
        sheet.column_dimensions[letter].width = min(max(longest + 3, _NARROWEST), _WIDEST)
        for filled in sheet[letter][1:] if longest > _WIDEST - 3 else ():
            filled.alignment = wrapped
    sheet.freeze_panes = "A2"
    sheet.print_title_rows = "1:1"


def _hold(target: "SheetCell", cell: Cell) -> None:
    match cell:
        case str():
            target.value, target.data_type = cell, "s"  # or "=1+1" would be a formula
        case Points(thirds) if thirds % POINT:
            target.value, target.number_format = thirds / POINT, "# ?/3"
        case Points(thirds):
            target.value = thirds // POINT
        case datetime():
            target.value = timezone.make_naive(cell)
            target.number_format = "yyyy-mm-dd hh:mm"
        case int() | date():
            target.value = cell
