"""Reads an entry list from pasted text or from a file, or says which line is wrong and why."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.files.rosters import decoding, delimited, freehand, header, tabular, workbook
from games.files.rosters.roster import (
    LARGEST_FILE,
    MEGABYTE,
    Roster,
    RosterEntrant,
    SheetRow,
    UnreadableListError,
)
from games.store.people.names import clean_name
from scoring.tournament.plan import MOST_ENTRANTS


def read(content: bytes | str, size: int | None = None) -> Roster:
    """Raises UnreadableListError. `size` is 1 for singles or 2 for pairs, where that is known.

    A file is known by its content, not by its name. Pass at most LARGEST_FILE + 1 bytes of it.
    """
    if len(content) > LARGEST_FILE:
        cause = _("This file is too large: the limit is %(limit)d MB.")
        raise UnreadableListError(cause % {"limit": LARGEST_FILE // MEGABYTE})
    if isinstance(content, str):
        rows = delimited.rows_of(content.replace("\x00", "").removeprefix("\ufeff"))
    elif content.startswith(workbook.SIGNATURE):
        rows = _sheet_with_the_list(workbook.sheets(content), size)
    else:
        rows = delimited.rows_of(decoding.decode(content))
    return _read_rows(rows, size)


def _sheet_with_the_list(sheets: dict[str, list[SheetRow]], size: int | None) -> list[SheetRow]:
    # A sheet with a header and a slip is still a rival: the slip must not pick another one.
    rivals = (
        [title for title, rows in sheets.items() if header.strength(rows)]
        or [title for title, rows in sheets.items() if _is_readable(rows, size)]
        or list(sheets)[:1]
    )
    if len(rivals) > 1:
        cause = _("Several sheets hold a list: %(sheets)s. Keep only one, or paste its rows.")
        raise UnreadableListError(cause % {"sheets": ", ".join(rivals[:5])})
    return sheets[rivals[0]] if rivals else []


def _is_readable(rows: list[SheetRow], size: int | None) -> bool:
    try:
        _read_rows(rows, size)
    except UnreadableListError:
        return False
    return True


def _read_rows(rows: list[SheetRow], size: int | None) -> Roster:
    if found := header.find(rows):
        roster = tabular.read(found, rows, size)
        size = size or (2 if len(found.players) > 1 else None)
    else:
        roster = freehand.read(rows, size)
    if not roster.entrants:
        raise UnreadableListError(_("The list has no names. Write one entrant a line."))
    if len(roster.entrants) > MOST_ENTRANTS:
        cause = _("The list is too long: the limit is %(limit)d entrants.")
        line = roster.entrants[MOST_ENTRANTS].line
        raise UnreadableListError(cause % {"limit": MOST_ENTRANTS}, line)
    size = size or _usual_size(roster.entrants)
    return roster._replace(entrants=[_checked(entrant, size) for entrant in roster.entrants])


def _usual_size(entrants: list[RosterEntrant]) -> int:
    """Pairs, unless they are very few: a missing partner is the likelier slip."""
    singles = sum(len(entrant.names) == 1 for entrant in entrants)
    return 1 if singles > 0.75 * len(entrants) else 2


def _checked(entrant: RosterEntrant, size: int) -> RosterEntrant:
    try:
        names = tuple(map(clean_name, entrant.names))
        team = entrant.team and clean_name(entrant.team)
    except ValidationError as error:
        raise UnreadableListError(error.messages[0], entrant.line) from None
    if cause := _fault(names, size):
        shown = {"names": ", ".join(names[:4]) or team}
        raise UnreadableListError(cause % shown, entrant.line)
    return RosterEntrant(entrant.line, names, team)


def _fault(names: tuple[str, ...], size: int) -> str | None:
    if not names:
        return _("The players of “%(names)s” are missing.")
    if any("\ufffd" in name for name in names):
        return _("A letter of “%(names)s” was lost when the file was saved. Type it again.")
    if len(names) < size:
        return _("The partner of “%(names)s” is missing. Add the partner, or remove the line.")
    if len(names) > 2:
        return _(
            "“%(names)s” is more than two names. Write one entrant a line, or add a first line "
            "that names the columns, such as “Team, Player 1, Player 2”."
        )
    if len(names) > size:
        return _("“%(names)s” is two names, but this is a list of single players.")
    return None
