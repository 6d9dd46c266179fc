"""Finds the places in a list of final places. Its names are read as any list's are."""

import re

from django.utils.translation import gettext as _

from games.files.rosters import cells, line_starts, roster, vocabulary
from games.files.rosters.header import Header, Holds, is_heading
from games.files.rosters.roster import RosterEntrant, SheetRow, UnreadableListError
from games.store.people.text import words
from scoring.tournament.plan import MOST_ENTRANTS

_MEDALS = {"🏆": 1, "🥇": 1, "🥈": 2, "🥉": 3}
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_MEDAL = f"[{''.join(_MEDALS)}]"
_RAISED = r"\s?[°ºª^]"
_ORDINAL = rf"(?:{_RAISED}|st|nd|rd|th|[eè]re?|[eè]me|[eoa]|\ufe0f?\u20e3)?"
_SHARED = r"(?:=|ex[ -]?(?:aequo|æquo|equo)|(?:a )?p(?:ari|\.) ?m(?:erito|\.))"
_LABEL = (
    r"(?:\.?\s(?:(?:posto|premio|coppia(?: classificata)?|classificat[oaie]|place|prize|prix"
    r"|mjesto|nagrada)\b|class\.))"
)
# "3.", "3rd place:", "=3", "T3", "3-4", "3° ex aequo", "III°", "Terzi:", a medal, or "=" for the
# place above. Without more, "Primo" and "Terzi" are names, and "I" and "V" initials.
_PLACE = re.compile(
    rf"(?:(?:{_MEDAL}\s?)?(?:"
    rf"[=#(T]?(?P<number>[0-9]+)(?:[.,]0+$)?{_ORDINAL}(?:\.?[-–/][0-9]{{1,3}}{_ORDINAL})?"
    rf"|(?P<roman>(?-i:{'|'.join(_ROMAN)}))(?:{_RAISED}|(?<=[IV][IVX])|(?={_LABEL}))"
    rf"|(?P<word>{'|'.join(vocabulary.PLACES_IN_WORDS)})(?={_LABEL}|\s?:|$)"
    rf"){_LABEL}?(?:[.)]?\s?{_SHARED})?|(?P<medal>{_MEDAL})|{_SHARED}){_LABEL}?"
    rf"(?:\s*[.):–—,-]+(?![0-9])\s*|,|\s+|$|(?<={_MEDAL}))",
    re.IGNORECASE,
)
_CLOSING = re.compile(rf"(?<=\D)[\s:,(–-]+([0-9]{{1,3}}{_RAISED}){_LABEL}?\)?$", re.IGNORECASE)
_EMPHASIS = re.compile(r"([*_])(\S(?:.*?\S)??)\1")  # As chat apps mark bold and italics.
_SCORE = re.compile(
    r"(?<=\D)[\s:,(–-]+[0-9]{1,3}(?:[.,][0-9]+)?\s?(?:p|pts?|punti|points?|bod(?:a|ova)?)?\.?\)?$",
    re.IGNORECASE,
)


def find_column(header: Header, rows: list[SheetRow]) -> None:
    """By its heading; or else it is the first column, if that only numbers the rows."""
    body = [row for row in rows if row.line > header.row.line]
    filled = sorted({place for row in body for place, cell in enumerate(row.cells) if cell})

    def holds_places(place: int) -> bool:
        return any(_PLACE.fullmatch(row.cell(place)) for row in body)

    headings = {place: set(words(header.row.cell(place))) for place in filled}
    titled = [place for place, said in headings.items() if said and said <= vocabulary.PLACE]
    first = [place for place in filled[:1] if headings[place] <= vocabulary.NUMBER]
    # "Mjesto" is also a town. Under any other such heading, what is no place must be refused.
    sure = [place for place in titled if headings[place] != {"mjesto"}]
    for place in [*filter(holds_places, titled), *sure, *filter(holds_places, first)][:1]:
        header.columns[place] = Holds.PLACE


def check_other_columns(header: Header, rows: list[SheetRow]) -> None:
    """Before the order of the rows is taken for the places."""
    for row in rows:
        spare = (cell for place, cell in enumerate(row.cells) if place not in header.columns)
        if row.line > header.row.line and any(map(_PLACE.fullmatch, spare)):
            raise UnreadableListError(_("Which column holds the places?"), asks="columns")


def off_the_lines(
    rows: list[SheetRow], *, drops_scores: bool
) -> tuple[list[SheetRow], dict[int, str]]:
    """The rows with a bullet in the stead of each place; and the places, by line."""
    roster.check_length(rows)
    found, left, heading = {}, [], ""
    for row in rows:
        at = next(place for place, cell in enumerate(row.cells) if cell)
        text = line_starts.without_sender(row.cells[at])
        text = _EMPHASIS.sub(r"\2", text)
        if is_only_a_place(text) and not any(row.cells[at + 1 :]):
            heading = text
            continue
        if place := _opening(text):
            found[row.line], text, heading = place, f"• {text.removeprefix(place)}", ""
        elif closing := _CLOSING.search(text):
            found[row.line], text = closing[1], f"• {text[: closing.start()]}"
        elif _is_an_entrant(row, is_below_a_place=bool(found or heading)):
            found |= {row.line: heading} if heading else {}
            text = f"• {text}"  # or it could pass for chatter, and not be asked for its place
        kept = [*row.cells[:at], text, *row.cells[at + 1 :]]
        if drops_scores:
            kept[-1] = _SCORE.sub("", kept[-1])
        left.append(SheetRow(row.line, kept))
    return left, found


def given(entrants: list[RosterEntrant], typed: dict[int, str]) -> list[RosterEntrant]:
    """The entrants with their places, the best first; or as they are, if none has a place."""
    if not any(typed.get(entrant.line) for entrant in entrants):
        return entrants
    placed: list[RosterEntrant] = []
    for entrant in entrants:
        above = placed[-1].place if placed else None
        placed.append(entrant._replace(place=_place(entrant, typed.get(entrant.line, ""), above)))
    return sorted(placed, key=lambda entrant: entrant.place or 0)


def of_a_whole_list(placed: list[RosterEntrant]) -> list[RosterEntrant]:
    """With no place at all, the order of the lines counts."""
    if placed[0].place is None:
        return [entrant._replace(place=place) for place, entrant in enumerate(placed, 1)]
    if placed[0].place != 1:
        cause = _("The best place is %(place)d. The list must have a first place.")
        raise UnreadableListError(cause % {"place": placed[0].place}, placed[0].line)
    return placed


def of_a_part(placed: list[RosterEntrant]) -> list[RosterEntrant]:
    """For lines that join others, so that their order says nothing."""
    if placed[0].place is None:
        raise _no_place(placed[0])
    return placed


def _no_place(entrant: RosterEntrant) -> UnreadableListError:
    cause = _("“%(names)s” has no place. For a shared place, repeat its number.")
    return UnreadableListError(cause % {"names": " / ".join(entrant.names)}, entrant.line)


def _place(entrant: RosterEntrant, text: str, above: int | None) -> int:
    if not text:
        raise _no_place(entrant)
    found = _PLACE.fullmatch(text)
    place = _value(found, above) if found else None
    if not place or place > MOST_ENTRANTS:
        cause = _("“%(text)s” is not a place. Write a number from 1 to %(limit)d.")
        facts = {"text": text.strip()[:60], "limit": MOST_ENTRANTS}
        raise UnreadableListError(cause % facts, entrant.line)
    return place


def _value(found: re.Match[str], above: int | None) -> int | None:
    if found["number"]:
        return int(found["number"][:9])
    if found["roman"]:
        return _ROMAN.index(found["roman"]) + 1
    if found["word"]:
        return vocabulary.PLACES_IN_WORDS.get(found["word"].casefold())
    return _MEDALS.get(found["medal"], above)


def is_only_a_place(text: str) -> bool:
    """As "3° posto", over the names that share it. A bare "9." is a line left empty."""
    return bool(_PLACE.fullmatch(text)) and not re.fullmatch(r"[0-9\s.)=-]*", text)


def _opening(text: str) -> str:
    """The start of the line that stands for its place, though it may not be a readable one."""
    if any(map(str.isdigit, text)) and not any(map(str.isalpha, text)):
        return text
    place = _PLACE.match(text) or re.match(r"\W?[0-9]\S*\s", text)
    if not place:
        return ""
    rest = text[place.end() :]
    is_a_title = cells.is_remark(text) and len(cells.split(rest)) < 2  # "12 maggio 2025"
    return "" if is_a_title and place[0].strip()[-1].isdigit() else place[0]


def _is_an_entrant(row: SheetRow, *, is_below_a_place: bool) -> bool:
    parts = [part for cell in row.cells for part in cells.split(cell)]
    is_a_title = cells.is_remark(row.text) or all(map(is_heading, parts))
    return not is_a_title and (is_below_a_place or len(parts) > 1)
