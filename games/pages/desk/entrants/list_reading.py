"""How an entry list was read, with a button for each other way to read it."""

import re
from typing import NamedTuple

from django.core import signing
from django.core.exceptions import BadRequest
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.files.rosters.header import Holds
from games.files.rosters.reader import Choices, Reading

_SALT = "reading of an entry list"
_ACCENTED = re.compile(rb"[A-Za-z]{1,10}[\x80-\xff][A-Za-z\x80-\xff]{0,10}")
_ROWS_OFFERED = 3
_COLUMNS_OFFERED = 40
_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": _("Windows, Western"),
    "cp1250": _("Windows, Croatian"),
    "mac-roman": "Mac",
    "cp850": _("DOS, Western"),
    "cp852": _("DOS, Croatian"),
    "iso8859-2": "Latin-2",
}
_SHOWN_AS = {"ascii": "utf-8", "utf-8-sig": "utf-8", "utf-16-le": "utf-16", "utf-16-be": "utf-16"}
_HOLDS = {
    Holds.PLAYER: _("Player"),
    Holds.PAIR: _("Both players"),
    Holds.SURNAME: _("Surname"),
    Holds.FORENAME: _("First name"),
    Holds.TEAM: _("Team"),
    Holds.NUMBER: _("Number"),
    Holds.CLUB: pgettext_lazy("that a player belongs to", "Club"),
    Holds.CARD: _("Card number"),
    Holds.PLACE: pgettext_lazy("in a list of final places", "Place"),
    Holds.NOTHING: _("Not used"),
}


class ReadingOption(NamedTuple):
    label: str
    choices: Choices
    is_taken: bool

    @property
    def value(self) -> str:
        return packed(self.choices)


class ReadingAspect(NamedTuple):
    field: str  # of `Choices`
    label: str
    options: list[ReadingOption]

    @property
    def taken(self) -> str:
        return next((option.label for option in self.options if option.is_taken), "")


def packed(choices: Choices) -> str:
    return signing.dumps(choices, salt=_SALT)


def unpacked(value: str) -> Choices:
    try:
        return Choices(*signing.loads(value, salt=_SALT)) if value else Choices()
    except signing.BadSignature as error:
        raise BadRequest from error


def aspects(reading: Reading, file: bytes) -> list[ReadingAspect]:
    found = [_sheet(reading), _encoding(reading, file)]
    if reading.rows:
        found += [_surnames(reading), _heading(reading), *_columns(reading)]
    return [aspect for aspect in found if aspect.options]


def _sheet(reading: Reading) -> ReadingAspect:
    """What was said of one sheet does not hold for another."""
    options = [
        ReadingOption(title, Choices(sheet=title), title == reading.sheet)
        for title in reading.sheets
    ]
    return ReadingAspect("sheet", str(_("Sheet")), options)


def _encoding(reading: Reading, file: bytes) -> ReadingAspect:
    """Few people know their file's encoding, but anyone can tell which spelling is right."""
    taken = _SHOWN_AS.get(reading.encoding, reading.encoding)
    word = None if taken == "utf-16" else _ACCENTED.search(file)
    options = []
    for name, label in _ENCODINGS.items():
        spelt = f": {word[0].decode(name, 'replace')}" if word and name != "utf-16" else ""
        chosen = reading.chosen._replace(encoding=name)
        options.append(ReadingOption(f"{label}{spelt}", chosen, name == taken))
    return ReadingAspect("encoding", str(_("Encoding")), options if taken else [])


def _surnames(reading: Reading) -> ReadingAspect:
    labels = {False: _("First name first"), True: _("Surname first")}
    options = [
        ReadingOption(
            str(label),
            reading.chosen._replace(surnames_first=first),
            first == reading.surnames_first,
        )
        for first, label in labels.items()
    ]
    label = str(_("Names on the list"))
    return ReadingAspect("surnames_first", label, options if reading.header.has_whole_names else [])


def _heading(reading: Reading) -> ReadingAspect:
    taken = reading.header.row
    # A heading that we do not know stands below any titles, at the first row of several cells.
    wide = [row for row in reading.rows if sum(map(bool, row.cells)) > 1]
    rows = [*reading.rows[:_ROWS_OFFERED], *wide[:2], taken]
    labels = {row.line: f"{row.line}: {_short(row.text)}" for row in rows}
    labels[0] = str(_("No heading row"))
    options = [
        ReadingOption(label, reading.chosen._replace(heading=line, columns=()), line == taken.line)
        for line, label in sorted(labels.items())
    ]
    return ReadingAspect("heading", str(_("Heading row")), options)


def _columns(reading: Reading) -> list[ReadingAspect]:
    header, chosen = reading.header, reading.chosen
    samples: dict[int, str] = {}
    for row in reading.rows:
        if row.line >= header.row.line:
            samples = {place: cell for place, cell in enumerate(row.cells) if cell} | samples
    if len(samples) < 2:
        return []

    def aspect(place: int) -> ReadingAspect:
        taken = header.columns.get(place, Holds.NOTHING)
        options = [
            ReadingOption(
                str(label),
                chosen._replace(columns=tuple((dict(chosen.columns) | {place: holds}).items())),
                holds is taken,
            )
            for holds, label in _HOLDS.items()
            if holds is not Holds.PLACE or reading.has_places
        ]
        facts = {"number": place + 1, "text": _short(samples[place])}
        return ReadingAspect("columns", _("Column %(number)d, “%(text)s”") % facts, options)

    return [aspect(place) for place in sorted(samples)[:_COLUMNS_OFFERED]]


def _short(text: str) -> str:
    return Truncator(text).chars(26)
