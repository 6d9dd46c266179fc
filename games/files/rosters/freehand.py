"""Reads a list with no header: lines from a chat, or bare columns of names."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.files.rosters import cells, header, line_starts, roster, vocabulary
from games.files.rosters.line_starts import LineStart
from games.files.rosters.roster import RosterEntrant, SheetRow, UnreadableListError
from games.store.people.names import split_name, surname, without_epithet
from games.store.people.text import words


class _Line(NamedTuple):
    row: SheetRow
    marked: bool  # by a number or a bullet
    team: str
    names: list[str]
    in_columns: bool  # so that two single words may be a surname and a first name


def read(rows: list[SheetRow], size: int | None, turned: bool) -> list[RosterEntrant]:
    roster.check_length(rows)
    starts = line_starts.read([next(filter(None, row.cells)) for row in rows])
    parsed = (_parse(row, start, turned) for row, start in zip(rows, starts, strict=True))
    lines = [line for line in parsed if line.names]
    remarks = _remarks(lines)
    listed = [line for line in lines if line.row.line not in remarks]
    titles = (words(line.row.text) for line in lines if line.row.line in remarks)
    if size is None and any(vocabulary.PAIR.intersection(title) for title in titles):
        size = 2
    if size != 2 and listed and all(map(_may_be_one_name, listed)):
        if size is None:
            cause = _("Is “%(text)s” one player or two?") % {"text": ", ".join(listed[0].names)}
            raise UnreadableListError(cause, listed[0].row.line, "columns")
        listed = [line._replace(names=[cells.joined(*reversed(line.names))]) for line in listed]
    return [RosterEntrant(line.row.line, tuple(line.names), line.team) for line in listed]


def _parse(row: SheetRow, start: LineStart, turned: bool) -> _Line:
    _first, *others = filter(None, row.cells)
    parts = [cells.split(cell) for cell in (start.rest, *others)]
    pieces = [piece for part in parts for piece in part]
    spell = cells.surname_last if turned else cells.spelled
    if len(pieces) == 1:
        names = [spell(name) for name in _without_notes(cells.split_at_commas(pieces[0]))]
    else:
        names = [
            name for piece in _without_notes(pieces) for name in cells.full_names(piece, turned)
        ]
    return _Line(row, start.marked, start.team, names, in_columns=max(map(len, parts)) == 1)


def without_far_notes(lines: list[SheetRow], table: list[SheetRow]) -> list[SheetRow]:
    """A lone cell that stands apart from its row's names, in a column that most leave empty, is
    no player. `table` has the same rows as `lines`, cut into columns."""
    roster.check_length(lines)
    named = [[at for at, cell in enumerate(row.cells) if cells.split(cell)] for row in table]
    uses, rows = Counter(at for places in named for at in places), sum(map(bool, named))

    def has_one(row: SheetRow, places: list[int]) -> bool:
        is_apart = len(places) > 1 and places[-1] > places[-2] + 1
        return (
            is_apart and uses[places[-1]] * 2 < rows and not cells.split(row.cell(places[-1]))[1:]
        )

    return [
        SheetRow(row.line, row.cells[: places[-1]]) if has_one(row, places) else line
        for line, row, places in zip(lines, table, named, strict=True)
    ]


def _without_notes(pieces: list[str]) -> list[str]:
    """Words in small letters after two names with capitals are a note: "arrives late"."""
    has_note = not any(map(str.islower, pieces[:2])) and all(map(str.islower, pieces[2:]))
    return pieces[:2] if has_note else pieces


def _remarks(lines: list[_Line]) -> set[int]:
    """The lines that name no entrant. In doubt a line counts, and is refused if it does not fit."""
    remarks = {line.row.line for line in lines if _is_remark(line) and not _is_born(line, lines)}
    rest = [line for line in lines if line.row.line not in remarks]
    marked = [line.row.line for line in rest if line.marked]
    if len(marked) * 2 > len(rest):
        remarks |= {line.row.line for line in rest if _is_chatter(line, marked[0], marked[-1])}
    elif len(rest) > 2 and _is_title_of_pairs(rest[0], rest[1:]):
        remarks.add(rest[0].row.line)
    return remarks


def _is_chatter(line: _Line, first_marked: int, last_marked: int) -> bool:
    """Whether a line stands outside a numbered list, and does not read as a late addition."""
    if first_marked <= line.row.line <= last_marked:
        return False
    if line.row.line < first_marked and len(line.names) == 1:
        return True
    return any(len(name.split()) > 3 or not name[0].isupper() for name in line.names)


def _is_title_of_pairs(first: _Line, others: list[_Line]) -> bool:
    """One line above pairs that is no name, or is set apart from their unbroken block."""
    if len(first.names) > 1 or any(len(line.names) != 2 for line in others):
        return False
    set_apart = others[0].row.line > first.row.line + 1
    unbroken = others[-1].row.line - others[0].row.line == len(others) - 1
    given_names, _surname = split_name(first.names[0])
    return (set_apart and unbroken) or len(given_names.split()) > 2


def _is_remark(line: _Line) -> bool:
    if line.marked:
        return False
    text = line.row.text
    is_total = next(iter(words(text)), "") in vocabulary.TOTAL
    if all(map(header.is_heading, line.names)):
        return True
    two_people = len(line.names) == 2 and not any(map(cells.is_remark, line.names))
    if two_people and line.team:
        return False
    return is_total or cells.is_comment(text) or (not two_people and cells.is_remark(text))


def _is_born(line: _Line, lines: list[_Line]) -> bool:
    """Whether its only dates are years of birth. Alone at the top, that needs a namesake."""
    dated = [name for name in line.names if cells.is_remark(name)]
    if not dated or not all(map(cells.has_birth_year, dated)):
        return False
    if line is not lines[0] or len(line.names) > 1:
        return True
    others = (name for other in lines[1:] for name in other.names)
    return without_epithet(dated[0]) in map(without_epithet, others)


def _may_be_one_name(line: _Line) -> bool:
    halves = len(line.names) == 2 and any(surname(name) == name for name in line.names)
    return line.in_columns and halves
