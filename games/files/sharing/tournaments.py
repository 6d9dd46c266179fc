"""The digests of a tournament: its pairings, its standings and its bracket."""

from collections.abc import Iterable, Sequence

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.files.formats.grids import dotted, in_words
from games.files.papers.order import Order
from games.files.sharing.digest import Digest, DigestItem, DigestLine, DigestSection
from games.reports.tournaments import charts, pairings, standings
from games.reports.tournaments.board import Board
from games.reports.tournaments.charts import Box
from games.reports.tournaments.lines import MatchLine, SideLine, match_line
from games.reports.tournaments.pairings import RoundSheet
from games.reports.tournaments.standings import Placed, Standing
from games.words import terms
from scoring.tournament.entrant import Attendance
from scoring.tournament.match import Status
from scoring.tournament.round import Round
from scoring.tournament.score_line import Fate


def of_pairings(board: Board) -> Digest:
    if not board.tournament.plan.is_league:
        return of_rounds(board, pairings.current_rounds(board.tournament))
    # The days to come are the news, and go in the first picture.
    days = sorted(pairings.fixtures(board), key=lambda day: day.is_played)
    sections = [_matches(date_format(day.day), day.lines) for day in days]
    return _digest(board, _("Fixtures"), sections)


def of_rounds(board: Board, rounds: Sequence[Round]) -> Digest:
    sheets = [pairings.round_sheet(board, round) for round in rounds]
    return _digest(board, _("Pairings"), map(_round, sheets))


def of_standings(board: Board) -> Digest:
    tables, sections = standings.tables(board), []
    places = standings.final_places(board) if board.has_bracket or len(tables) > 1 else []
    if places:
        sections.append(DigestSection(_("Final places"), list(map(_placed, places))))
    before = board.has_bracket and _("Standings before the knockout")
    # Translators: the initials of "won", "drawn" and "lost".
    headings = [_("W–D–L"), "+/−", _("Points")]
    for table in tables:
        rows = list(map(_standing, table.standings))
        sections.append(DigestSection(dotted(before, table.name), rows, headings=headings))
    title = _("Final standings") if board.tournament.is_finished else _("Standings so far")
    return _digest(board, title, sections)


def of_a_bracket(board: Board) -> Digest:
    """Round by round, since a tree does not fit a phone. The latest comes first."""
    drawn = charts.bracket(board)
    assert drawn
    columns = [(column.name, column.boxes) for column in reversed(drawn.columns)]
    if drawn.third_place:
        columns.insert(1, (str(terms.THIRD_PLACE), [drawn.third_place]))
    sections = [
        _at_tables(name, [_box(board, box) for box in boxes])
        for name, boxes in columns
        if any(side.name for box in boxes for side in box.sides)
    ]
    return _digest(board, _("Bracket"), sections)


def _digest(board: Board, title: str, sections: Iterable[DigestSection]) -> Digest:
    return Digest(title, Order(board, None, "").occasion, list(sections))


def _round(sheet: RoundSheet) -> DigestSection:
    idle = ((Fate.BYE, sheet.byes), (Fate.REST, sheet.resting))
    notes = [f"{terms.FATES[why]}: {', '.join(names)}" for why, names in idle if names]
    return _matches(sheet.name, sheet.lines, notes)


def _matches(title: str, lines: Sequence[MatchLine], notes: Sequence[str] = ()) -> DigestSection:
    items = []
    for line in lines:
        pairing = line.match.pairing
        day = pairing.day and date_format(pairing.day)
        third_place = pairing.third_place and terms.THIRD_PLACE
        note = dotted(day != title and day, third_place, _remarks(line))
        items.append(DigestItem(in_words(pairing.table), _sides(line.sides), note))
    return _at_tables(title, items, notes)


def _at_tables(title: str, items: list[DigestItem], notes: Sequence[str] = ()) -> DigestSection:
    key_heading = _("Table") if any(item.key for item in items) else ""
    return DigestSection(title, items, key_heading, notes=notes)


def _remarks(line: MatchLine) -> str:
    """That a match is being played needs saying only beside a score that is not its last."""
    needless = "" if line.match.results else str(terms.STATUSES[Status.PLAYING])
    return dotted(*(badge for badge, _tone in line.badges if badge != needless))


def _sides(sides: Iterable[SideLine]) -> list[DigestLine]:
    return [DigestLine(side.name or "…", [side.score], won=side.won) for side in sides]


def _box(board: Board, box: Box) -> DigestItem:
    if box.match is None:
        return DigestItem("", _sides(box.sides))
    table = None if box.match.is_finished else box.match.table
    return DigestItem(in_words(table), _sides(box.sides), _remarks(match_line(board, box.match)))


def _placed(placed: Placed) -> DigestItem:
    return DigestItem(str(placed.place), [DigestLine(str(placed.name), detail=placed.name.full)])


def _standing(standing: Standing) -> DigestItem:
    row = standing.row
    figures = [f"{row.won}–{row.drawn}–{row.lost}", standing.difference, in_words(row.points)]
    detail = dotted(standing.has_withdrawn and terms.ATTENDANCE[Attendance.WITHDRAWN])
    return DigestItem(str(row.place), [DigestLine(str(standing.name), figures, detail)])
