"""Cuts text into rows and cells."""

import csv
import re
from itertools import islice

from django.utils.translation import gettext as _

from games.files.rosters import header, roster
from games.files.rosters.roster import SheetRow, UnreadableListError

_DELIMITERS = "\t;,|"
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\n\u2028\u2029]")
# Excel's hint of the delimiter, and a chat's fence around fixed-width text.
_NO_CONTENT = re.compile(r"\W?sep=\W*$|```\w*$", re.IGNORECASE)
_LONGEST_LINE = 5000
_END = "\x00"

Line = tuple[int, str]


def rows_of(text: str, heading: int | None) -> list[SheetRow]:
    """A table, if some delimiter gives it a header; otherwise each line cut on its own."""
    lines = _lines(text)
    aligned = [(number, re.sub(r"\s{2,}", "\t", line.strip())) for number, line in lines]
    readings = [(lines, delimiter) for delimiter in _DELIMITERS] + [(aligned, "\t")]
    strengths = [_header_strength(*reading, heading) for reading in readings]
    if max(strengths):
        rows = _table(*readings[strengths.index(max(strengths))])
    else:
        rows = [SheetRow(number, _cut(line, _own_delimiter(line))) for number, line in lines]
    return [row for row in rows if row.text]


def in_columns(rows: list[SheetRow]) -> list[SheetRow]:
    """A list with no header, cut also where it was left whole: at commas, or at wide gaps."""
    whole = [row.text for row in rows if len(row.cells) == 1]
    gap = re.compile("," if any("," in text for text in whole) else r"\s{2,}")
    return [
        row if row.cells[1:] else SheetRow(row.line, list(map(str.strip, gap.split(row.text))))
        for row in rows
    ]


def _lines(text: str) -> list[Line]:
    trimmed = (line.rstrip(_DELIMITERS + " ") for line in _LINE_END.split(text))
    filled = ((number, line) for number, line in enumerate(trimmed, 1) if line)
    lines = list(islice(filled, roster.MOST_LINES + 1))
    if len(lines) > roster.MOST_LINES:
        raise roster.too_many_lines()
    for number, line in lines:
        if len(line) > _LONGEST_LINE:
            raise roster.line_too_long(number)
    return [(number, line) for number, line in lines if not _NO_CONTENT.match(line)]


def _header_strength(lines: list[Line], delimiter: str, heading: int | None) -> int:
    if heading:
        return sum(len(_cut(line, delimiter)) - 1 for number, line in lines if number == heading)
    top = lines[: header.DEPTH]
    return header.strength([SheetRow(number, _cut(line, delimiter)) for number, line in top])


def _own_delimiter(line: str) -> str:
    """A bare comma is left for later, since it may stand inside "Rossi, Mario"."""
    candidates = "\t;|," if '"' in line else "\t;|"
    return next((delimiter for delimiter in candidates if delimiter in line), "\t")


def _cut(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _table(lines: list[Line], delimiter: str) -> list[SheetRow]:
    """Read as a whole, because a quoted cell may run over several lines."""
    source = [line + "\n" for _number, line in lines] + [_END]
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    rows: list[SheetRow] = []
    while reader.line_num < len(lines):
        number = lines[reader.line_num][0]
        try:
            cells = next(reader)
        except csv.Error:  # the cell has outgrown the module's limit
            cells = [_END]
        if cells[-1].endswith(_END):
            raise UnreadableListError(_("A quotation mark is opened and never closed."), number)
        rows.append(SheetRow(number, [cell.strip() for cell in cells]))
    return rows
