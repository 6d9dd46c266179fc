"""A season's table as a notice for the wall, a workbook and CSV."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.files.formats import spreadsheets
from games.files.formats.grids import FORMAT, Cell, Grid, dotted
from games.files.papers.lists import ACROSS, UPRIGHT, Listing, Style, cells_that_fit, print_lists
from games.store.tournaments import seasons
from games.store.tournaments.models import Season
from games.store.tournaments.seasons import SeasonTable
from games.words.seasons import how_it_counts
from scoring.tournament.season import SeasonRow

MOST_COLUMNS, MOST_CELLS = cells_that_fit([], ACROSS), 5000


def has_columns(table: SeasonTable) -> bool:
    """A larger season lists each player's results, since most of its cells would be empty."""
    count = len(table.tournaments)
    return count <= MOST_COLUMNS and count * len(table.rows) <= MOST_CELLS


def printed(season: Season) -> bytes:
    table = seasons.table(season)
    key = (
        f"{number}: {dotted(row, date_format(row.day))}"
        for number, row in enumerate(table.tournaments, 1)
    )
    notes = [" ".join(how_it_counts(season)), "; ".join(key)]
    listing = _in_columns(table) if has_columns(table) else _as_lists(table)
    landscape = has_columns(table) and len(table.tournaments) > cells_that_fit([], UPRIGHT)
    return print_lists(_("Season table"), str(season), [listing], notes, landscape=landscape)


def workbook(season: Season) -> bytes:
    about: list[list[Cell]] = [[_("Standings"), " ".join(how_it_counts(season))]]
    about.append([_("Version of this file's format"), FORMAT])
    return spreadsheets.workbook(
        [_sheet(season), Grid(_("Season"), [_("Season"), str(season)], about)]
    )


def delimited(season: Season) -> bytes:
    return spreadsheets.delimited([_sheet(season)])


BY_EXTENSION: dict[str, Callable[[Season], bytes]] = {
    "pdf": printed,
    "xlsx": workbook,
    "csv": delimited,
}


def _sheet(season: Season) -> Grid:
    table = seasons.table(season)
    return _grid(table, [dotted(row, row.day.isoformat()) for row in table.tournaments])


def _grid(table: SeasonTable, headings: list[str]) -> Grid:
    rows: list[list[Cell]] = [
        [row.place, table.names[row.person], row.total, *row.points] for row in table.rows
    ]
    return Grid(_("Season table"), [_("Place"), _("Player"), _("Total"), *headings], rows)


def _in_columns(table: SeasonTable) -> Listing:
    numbers = [str(number) for number, _row in enumerate(table.tournaments, 1)]
    figures: list[Style] = ["cell"] * len(numbers)
    return Listing(replace(_grid(table, numbers), title=""), ["key", "name", "total", *figures])


def _as_lists(table: SeasonTable) -> Listing:
    def results(row: SeasonRow) -> str:
        return ", ".join(f"{points}\xa0({index + 1})" for index, points in row.results)

    header = [_("Place"), _("Player"), _("Total"), _("Points (tournament)")]
    rows: list[list[Cell]] = [
        [row.place, table.names[row.person], row.total, results(row)] for row in table.rows
    ]
    return Listing(Grid("", header, rows), ["key", "name", "total", "prose"])
