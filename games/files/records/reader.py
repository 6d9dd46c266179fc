"""Game records as people save them: one or many, on a line each or indented."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from django.utils.translation import gettext as _

from games.files.formats.text import encoding_of
from games.files.rosters.ambiguities import odd_word
from games.words.refusals import refusal_text
from scoring.record import Record, read_record
from scoring.refusal import Refusal

Value = TypeVar("Value")

# A byte-order mark also turns up between records, where files were joined.
_GAP = re.compile(r"[\s\ufeff]*")
# What a cut leaves of a string, an escape, a word or a number.
_STUMP = re.compile(r'"(?:[^"\\]|\\.)*\\?|[-+.\w\\]*')


class NotARecordError(Exception):
    """`str()` names the line and the cause."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(_("Line %(line)d: %(cause)s") % {"line": line, "cause": cause})


def read_records(content: bytes) -> list[Record]:
    return read_each(content, read_record)


def read_each(content: bytes, read: Callable[[object], Value]) -> list[Value]:
    """`read` makes something of one JSON value, or raises a refusal."""
    text = _text(content).replace("\r\n", "\n").replace("\r", "\n")
    records: list[Value] = []
    line, counted, start = 1, 0, _past_gap(text, 0)
    while start < len(text):
        line, counted = line + text.count("\n", counted, start), start
        value, end = _json_at(text, start, line)
        try:
            records += map(read, value if isinstance(value, list) and value else [value])
        except Refusal as refusal:
            raise NotARecordError(line, refusal_text(refusal)) from None
        start = _past_gap(text, end)
    if not records:
        raise NotARecordError(1, _("The file is empty."))
    return records


def _text(content: bytes) -> str:
    # Among so many English keys, one accent is too little to tell two code pages apart.
    encoding = encoding_of(content, legacy=("cp1252",))
    if not encoding:
        raise NotARecordError(1, _("This is not a text file."))
    with suppress(UnicodeDecodeError):
        if encoding != "cp1252":
            return content.decode(encoding)
    text = content.decode(encoding, "replace")
    for number, line in enumerate(text.splitlines(), 1):
        if word := odd_word(line, encoding):
            cause = _("The letters of “%(text)s” are in doubt. Save the file as UTF-8.")
            raise NotARecordError(number, cause % {"text": word[:60]})
    return text


def _past_gap(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def _json_at(text: str, start: int, line: int) -> tuple[object, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        # A record cut short on its line fails only where the next one starts: name its own.
        cut_short = error.lineno == line + 1 and error.colno == 1
        if cut_short or (error.pos > start and _STUMP.fullmatch(text[error.pos :].rstrip())):
            raise NotARecordError(line, _("The record that starts here is cut short.")) from None
        cause = _("This is not JSON, at column %(column)d.") % {"column": error.colno}
        raise NotARecordError(error.lineno, cause) from None
    except (RecursionError, ValueError):
        cause = _("This is nested too deeply, or has a number that is too long.")
        raise NotARecordError(line, cause) from None
