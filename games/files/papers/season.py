"""A season's table as a notice for the wall, a workbook and CSV."""

from collections.abc import Callable, Iterator

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.files.formats import spreadsheets
from games.files.formats.grids import FORMAT, Cell, Grid, dotted
from games.files.papers.lists import ACROSS, UPRIGHT, Listing, Style, cells_that_fit, print_lists
from games.store.tournaments import seasons
from games.store.tournaments.models import Season
from games.store.tournaments.seasons import SeasonTable
from games.words.seasons import how_it_counts


def printed(season: Season) -> bytes:
    table = seasons.table(season)
    grid = _grid(table, [str(number) for number, _row in enumerate(table.tournaments, 1)])
    key = (
        f"{number}: {dotted(row, date_format(row.day))}"
        for number, row in enumerate(table.tournaments, 1)
    )
    notes = [" ".join(how_it_counts(season)), "; ".join(key)]
    landscape = len(table.tournaments) > cells_that_fit([], UPRIGHT)
    listings = list(_page_wide(grid, cells_that_fit([], ACROSS)))
    return print_lists(_("Season table"), str(season), listings, notes, landscape=landscape)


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


def _page_wide(grid: Grid, room: int) -> Iterator[Listing]:
    """Tournaments that do not fit across the page go on below, with the names repeated."""
    for start in range(3, len(grid.header), room):
        kept = [0, 1, 2, *range(start, min(start + room, len(grid.header)))]
        figures: list[Style] = ["cell"] * (len(kept) - 3)
        rows = [[row[column] for column in kept] for row in grid.rows]
        part = Grid("", [grid.header[column] for column in kept], rows)
        yield Listing(part, ["key", "name", "total", *figures])
