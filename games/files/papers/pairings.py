"""Who plays where: by table, by surname, and a league's fixtures by date."""

from collections.abc import Sequence

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.files.formats.grids import Cell, Grid, dotted
from games.files.papers.lists import Listing, Style, print_lists
from games.files.papers.paper_context import PaperContext
from games.reports.tournaments import days
from games.reports.tournaments.lines import MatchLine
from games.reports.tournaments.pairings import Day, fixtures, group_sheets, round_sheet
from games.store.people.names import by_surname, split_name
from games.words import terms
from scoring.tournament.match import Match, Status
from scoring.tournament.score_line import Fate

_LONGEST_SINGLE_COLUMN = 32


def by_table(context: PaperContext) -> bytes:
    assert context.round
    sheet = round_sheet(context.board, context.round)
    idle = ((Fate.BYE, sheet.byes), (Fate.REST, sheet.resting))
    notes = [f"{terms.FATES[why]}: {', '.join(names)}" for why, names in idle if names]
    by_day: dict[str, list[MatchLine]] = {}
    for line in sheet.lines:
        day = "" if sheet.when or line.match.pairing.day else line.when
        by_day.setdefault(day, []).append(line)
    listings = [_matches(day, lines, _place_heading(context)) for day, lines in by_day.items()]
    listings = listings or [_matches("", [], _place_heading(context))]
    return print_lists(sheet.name, dotted(context.occasion, sheet.when), listings, notes)


def by_player(context: PaperContext) -> bytes:
    assert context.round
    places: dict[int, Cell] = {
        **dict.fromkeys(context.round.byes, str(terms.FATES[Fate.BYE])),
        **dict.fromkeys(context.round.resting, str(terms.FATES[Fate.REST])),
        **{
            entrant: _place_or_day(context, match)
            for match in context.matches
            for entrant in match.pairing.entrants
        },
    }
    names = dict(context.board.names)
    for pairing in context.round.pairings:
        played = context.board.names.at(context.tournament.matches[pairing.id])
        names |= {entrant: played[entrant] for entrant in pairing.entrants}
    players = [(player, at) for entrant, at in places.items() for player in names[entrant].players]
    players.sort(key=lambda listed: by_surname(listed[0]))
    rows = [(_surname_first(player), place) for player, place in players]
    grid = Grid("", [_("Player"), _place_heading(context)], rows)
    return print_lists(
        _("Where do I sit?"),
        dotted(
            context.round_name, context.occasion, days.of_round(context.tournament, context.round)
        ),
        [Listing(grid, ["name", "key"])],
        columns=1 if len(rows) <= _LONGEST_SINGLE_COLUMN else 2,
    )


def calendar(context: PaperContext) -> bytes:
    if sheets := group_sheets(context.board):
        listings = [_matches(dotted(sheet.name, sheet.when), sheet.lines) for sheet in sheets]
    else:
        listings = [_matches(_day_of(context, day), day.lines) for day in fixtures(context.board)]
    later = [f"{what}: {when}" for what, when in days.to_come(context.tournament)]
    return print_lists(_("Fixtures"), context.occasion, listings, later)


def _day_of(context: PaperContext, day: Day) -> str:
    return day.lines[0].when if context.tournament.plan.schedule else date_format(day.day)


def _matches(title: str, lines: Sequence[MatchLine], place: str = "") -> Listing:
    """With a heading for `place`, each row starts with its table or its date."""
    sides = max((len(line.sides) for line in lines), default=2)
    has_remarks = any(map(_remarks, lines))
    rows = []
    for line in lines:
        names = [side.name for side in line.sides] + [""] * (sides - len(line.sides))
        rows.append([_place(line.match), *names, terms.score(line.match), _remarks(line)])
    header = [place, *[""] * sides, _("Result"), ""]
    for_names: list[Style] = ["name"] * sides
    styles: list[Style] = ["key", *for_names, "cell", "text"]
    shown = slice(0 if place else 1, None if has_remarks else -1)
    return Listing(Grid(title, header[shown], [row[shown] for row in rows]), styles[shown])


def _remarks(line: MatchLine) -> str:
    third_place = line.match.pairing.third_place and terms.THIRD_PLACE
    playing = str(terms.STATUSES[Status.PLAYING])  # soon untrue, on a wall
    badges = (badge for badge, _tone in line.badges if badge != playing)
    names = [side.name for side in line.sides]
    won = not terms.score(line.match) and terms.result(line.match, names)
    return dotted(third_place, won, line.sets, *badges)


def _place_heading(context: PaperContext) -> str:
    return _("Date") if context.tournament.plan.is_league else _("Table")


def _place(match: Match) -> Cell:
    if match.pairing.day:
        return date_format(match.pairing.day, "SHORT_DATE_FORMAT")
    return match.table or "…"


def _place_or_day(context: PaperContext, match: Match) -> Cell:
    session = days.session_of(context.tournament, match)
    if match.table is None and session and context.tournament.plan.groups_play_apart:
        return date_format(session.day, "SHORT_DATE_FORMAT")
    return _place(match)


def _surname_first(player: str) -> str:
    given, surname = split_name(player)
    # Whatever tells namesakes apart, such as "(Bar Sport)", follows the surname.
    epithet = player.removeprefix(f"{given} {surname}".strip())
    return f"{surname}, {given}{epithet}" if given else player
