"""Reads the rows of an XLSX workbook."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import count
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _

from games.rosters.roster import (
    LARGEST_UNPACKED,
    MEGABYTE,
    MOST_LINES,
    Row,
    UnreadableListError,
    not_a_list,
    too_many_lines,
)

SIGNATURE = b"PK\x03\x04"

_WIDEST = 100
_MOST_ROWS = 1_100_000  # a little over one whole sheet, whose empty rows may be formatted


def sheets(content: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any."""
    try:
        _check_unpacked_size(content)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return {title: rows for title, rows in _visible_sheets(content) if rows}
    except UnreadableListError:
        raise
    except Exception as error:  # a damaged file makes openpyxl raise almost anything
        raise not_a_list() from error


def _check_unpacked_size(content: bytes) -> None:
    """ZipFile stops inflating at the size that a part declares, so the sum can be trusted."""
    with ZipFile(BytesIO(content)) as archive:
        parts = archive.infolist()
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise not_a_list()
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        cause = _("This workbook is too large: the limit is %(limit)d MB once unpacked.")
        raise UnreadableListError(cause % {"limit": LARGEST_UNPACKED // MEGABYTE})


def _visible_sheets(content: bytes) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    rows_seen = count()
    book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs state a wrong size
            rows: list[Row] = []
            for line, values in enumerate(sheet.iter_rows(max_col=_WIDEST, values_only=True), 1):
                if next(rows_seen) > _MOST_ROWS or len(rows) > MOST_LINES:
                    raise too_many_lines()
                if any(values):
                    cells = ["" if value is None else str(value).strip() for value in values]
                    rows.append(Row(line, cells))
            yield sheet.title, [row for row in rows if row.text]
