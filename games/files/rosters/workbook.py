"""Reads the rows of an XLSX workbook."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import count
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _

from games.files.rosters import roster
from games.files.rosters.roster import SheetRow, UnreadableListError

SIGNATURE = b"PK\x03\x04"

_WIDEST = 100
_MOST_ROWS = 1_100_000  # a little over one whole sheet, whose empty rows may be formatted


def sheets(content: bytes) -> dict[str, list[SheetRow]]:
    """The rows of each visible sheet that has any."""
    try:
        unpacked = _unpacked(content)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return {title: rows for title, rows in _visible_sheets(unpacked) if rows}
    except UnreadableListError:
        raise
    except Exception as error:  # a damaged file makes openpyxl raise almost anything
        raise roster.not_a_list() from error


def _unpacked(content: bytes) -> BytesIO:
    """A copy with no compression, so that no part can be larger than it says that it is."""
    copy, tags = BytesIO(), 0
    with ZipFile(BytesIO(content)) as archive, ZipFile(copy, "w") as unpacked:
        if sum(part.file_size for part in archive.infolist()) > roster.LARGEST_UNPACKED:
            cause = _("This workbook is too large: the limit is %(limit)d MB once unpacked.")
            raise UnreadableListError(cause % {"limit": roster.LARGEST_UNPACKED // roster.MEGABYTE})
        for part in archive.infolist():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise roster.not_a_list()
            with archive.open(part) as opened:
                inflated = opened.read(part.file_size)
            tags += inflated.count(b"<")
            unpacked.writestr(part.filename, inflated)
    if tags > roster.MOST_TAGS:
        raise UnreadableListError(_("This workbook has too many cells. Paste only the list."))
    return copy


def _visible_sheets(file: BytesIO) -> Iterator[tuple[str, list[SheetRow]]]:
    from openpyxl import load_workbook

    rows_seen = count()
    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs state a wrong size
            rows: list[SheetRow] = []
            for line, values in enumerate(sheet.iter_rows(max_col=_WIDEST, values_only=True), 1):
                if next(rows_seen) > _MOST_ROWS or len(rows) > roster.MOST_LINES:
                    raise roster.too_many_lines()
                if any(values):
                    rows.append(SheetRow(line, list(map(_text, values))))
            yield sheet.title, [row for row in rows if row.text]


def _text(value: object) -> str:
    """Excel writes a line break as "_x000D_". Half a character, written so, could not be shown."""
    if value is None:
        return ""
    from openpyxl.utils.escape import unescape

    return unescape(str(value)).encode(errors="ignore").decode().strip()
