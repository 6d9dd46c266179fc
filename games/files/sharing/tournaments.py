"""The documents of a tournament: its pairings, its standings and its bracket."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.utils.formats import date_format, time_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats.grids import dotted, in_words
from games.files.sharing.share_document import ShareDocument, ShareItem, ShareLine, ShareSection
from games.reports.bracket import knockout
from games.reports.bracket.trees import Box, Column, Tree
from games.reports.tournaments import days, pairings, standings
from games.reports.tournaments.board import Board
from games.reports.tournaments.clubs import ClubStanding, club_table
from games.reports.tournaments.lines import MatchLine, SideLine
from games.reports.tournaments.pairings import Day, RoundSheet
from games.reports.tournaments.standings import Placed, Standing, StandingsTable
from games.words import terms
from scoring.tournament.entrant import Attendance
from scoring.tournament.match import Status
from scoring.tournament.round import Round
from scoring.tournament.score_line import Fate


def of_pairings(board: Board) -> ShareDocument:
    tournament = board.tournament
    if tournament.plan.is_league:
        # The days to come are the news, and go in the first picture.
        fixtures = sorted(pairings.fixtures(board), key=lambda day: day.is_played)
        title, sections = _("Fixtures"), [_day(board, day) for day in fixtures]
    else:
        rounds = (pairings.round_sheet(board, one) for one in pairings.current_rounds(tournament))
        title, sections = _("Pairings"), list(map(_round, pairings.group_sheets(board) or rounds))
    if to_come := [f"{what}: {when}" for what, when in days.to_come(tournament)]:
        sections.append(ShareSection(_("Days to come"), notes=to_come))
    return _document(board, title, sections)


def of_a_round(board: Board, round: Round) -> ShareDocument:
    return _document(board, _("Pairings"), [_round(pairings.round_sheet(board, round))])


def of_an_evening(board: Board, number: int) -> ShareDocument:
    table = standings.evening_table(board, number)
    return _document(board, table.name, [_table("", table)])


def of_standings(board: Board) -> ShareDocument:
    tables, sections = standings.tables(board), []
    places = standings.final_places(board) if board.has_places_of_its_own else []
    if places:
        sections.append(ShareSection(_("Final places"), list(map(_placed, places))))
    if clubs := list(map(_club, club_table(board))):
        sections.append(ShareSection(_("Clubs"), clubs, headings=["+/−", _("Points")]))
    before = board.has_bracket and _("Standings before the knockout")
    untitled = _("Entrants") if clubs else ""
    sections += [_table(dotted(before, table.name) or untitled, table) for table in tables]
    title = _("Final standings") if board.tournament.is_finished else _("Standings so far")
    return _document(board, title, sections)


def of_a_bracket(board: Board) -> ShareDocument:
    """Its words go round by round, the latest first."""
    trees = knockout.trees(board)
    sections = [
        _at_tables(dotted(tree is not trees[0] and tree.title, name), list(map(_box, boxes)))
        for tree in trees
        for name, boxes in _latest_first(tree)
        if any(side.name for box in boxes for side in box.sides)
    ]
    return replace(_document(board, _("Bracket"), sections), trees=trees)


def _latest_first(tree: Tree) -> list[Column]:
    columns = list(reversed(tree.columns))
    if tree.third_place:
        columns.insert(1, Column(str(terms.THIRD_PLACE), [tree.third_place]))
    return columns


def _document(board: Board, title: str, sections: Iterable[ShareSection]) -> ShareDocument:
    return ShareDocument(title, dotted(board.title, _dates(board)), list(sections))


def _dates(board: Board) -> str:
    """The first and last days of play. Of a league of evenings, only the first is known."""
    tournament = board.tournament
    known = {session.day for session in tournament.plan.schedule}
    known |= {one.day for round in tournament.rounds for one in round.pairings if one.day}
    if not known and tournament.plan.rounds_an_evening:
        return _("Since %(day)s") % {"day": date_format(board.row.day)}
    ends = sorted({min(known), max(known)}) if known else [board.row.day]
    return " – ".join(map(date_format, ends))


def _round(sheet: RoundSheet) -> ShareSection:
    idle = ((Fate.BYE, sheet.byes), (Fate.REST, sheet.resting))
    notes = [f"{terms.FATES[why]}: {', '.join(names)}" for why, names in idle if names]
    items = [_match(line, "" if sheet.when else _when(line)) for line in sheet.lines]
    return _at_tables(dotted(sheet.name, sheet.when), items, notes)


def _day(board: Board, day: Day) -> ShareSection:
    def at(line: MatchLine) -> str:
        session = days.session_of(board.tournament, line.match)
        return time_format(session.at) if session and session.at else ""

    return _at_tables(date_format(day.day), [_match(line, at(line)) for line in day.lines])


def _when(line: MatchLine) -> str:
    return line.when or in_words(line.match.pairing.day)


def _match(line: MatchLine, when: str) -> ShareItem:
    note = dotted(when, line.match.pairing.third_place and terms.THIRD_PLACE, _remarks(line))
    return ShareItem(in_words(line.match.table), _sides(line.sides), note)


def _at_tables(title: str, items: list[ShareItem], notes: Sequence[str] = ()) -> ShareSection:
    key_heading = _("Table") if any(item.key for item in items) else ""
    return ShareSection(title, items, key_heading, notes=notes)


def _remarks(line: MatchLine) -> str:
    """That a match is being played needs saying only beside a score that is not its last."""
    needless = "" if line.match.results else str(terms.STATUSES[Status.PLAYING])
    return dotted(line.sets, *(badge for badge, _tone in line.badges if badge != needless))


def _sides(sides: Iterable[SideLine]) -> list[ShareLine]:
    return [ShareLine(side.name, [side.score], won=side.won) for side in sides]


def _box(box: Box) -> ShareItem:
    if box.line is None:
        named = zip(box.sides, box.hints, strict=True)
        return ShareItem("", [ShareLine(side.name or hint or "…", [""]) for side, hint in named])
    table = None if box.line.match.is_finished else box.line.match.table
    return ShareItem(in_words(table), _sides(box.sides), _remarks(box.line))


def _placed(placed: Placed) -> ShareItem:
    return ShareItem(str(placed.place), [ShareLine(placed.remarked, detail=placed.name.full)])


def _club(club: ClubStanding) -> ShareItem:
    line = ShareLine(club.row.club, [club.difference, in_words(club.row.points)], club.entrants)
    return ShareItem(str(club.row.place), [line])


def _table(title: str, table: StandingsTable) -> ShareSection:
    won, lost = pgettext("matches won", "W"), pgettext("matches lost", "L")
    drawn = pgettext("matches drawn", "D")
    headings = [f"{won}–{drawn}–{lost}", "+/−", _("Points")]
    return ShareSection(title, list(map(_standing, table.standings)), headings=headings)


def _standing(standing: Standing) -> ShareItem:
    row = standing.row
    figures = [f"{row.won}–{row.drawn}–{row.lost}", standing.difference, in_words(row.points)]
    withdrawn = standing.has_withdrawn and terms.ATTENDANCE[Attendance.WITHDRAWN]
    detail = dotted(withdrawn, standing.rounds)
    return ShareItem(str(row.place), [ShareLine(str(standing.name), figures, detail)])
