"""The parts of the public pages, and the feeds that keep them live."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.formats import date_format

from games.files.papers.season import has_columns
from games.pages.common import public_feeds
from games.pages.common.feed import Feed, Parts
from games.pages.hall import slides
from games.reports.bracket import drawing, knockout
from games.reports.careers.career import mentions
from games.reports.tournaments import board as boards
from games.reports.tournaments import charts, days, lives, pairings, players, standings
from games.reports.tournaments.board import Board
from games.reports.tournaments.clubs import club_table
from games.store.tournaments import seasons, visibility
from games.store.tournaments.models import Season
from games.words.seasons import how_it_counts
from scoring.tournament.participation import who_played

Context = dict[str, object]

EVENING = "evening-"


def _pairings(board: Board) -> Context:
    tournament = board.tournament
    context: Context = {"first": standings.first_placed(board), "to_come": days.to_come(tournament)}
    if tournament.plan.is_league:
        return context | {"days": pairings.fixtures(board)}
    if sheets := pairings.group_sheets(board):
        return context | {"sheets": sheets}
    sheets = [pairings.round_sheet(board, round) for round in pairings.current_rounds(tournament)]
    return context | {"sheets": sheets, "rounds": pairings.round_names(tournament)}


def _standings(board: Board) -> Context:
    tables = standings.tables(board)
    places = standings.final_places(board) if board.has_places_of_its_own else []
    return {
        "tables": tables,
        "clubs": club_table(board),
        "places": places,
        "evenings": standings.evening_names(board),
        **standings.regulations(board.tournament.plan),
    }


def _bracket(board: Board) -> Context:
    return {"trees": [(tree.title, drawing.for_a_page(tree)) for tree in knockout.trees(board)]}


_CONTEXTS: dict[str, Callable[[Board], Context]] = {
    "pairings": _pairings,
    "standings": _standings,
    "bracket": _bracket,
    "cross": lambda board: {"tables": charts.cross_tables(board)},
    "players": lambda board: {"players": players.everyone(board)},
    "screen": lambda board: {"slides": slides.slides(board)},
}


def season(season_id: int) -> Context:
    """Raises Http404."""
    found = get_object_or_404(Season.objects.select_related("name"), pk=season_id)
    table = seasons.table(found)
    known = mentions(table.names)
    dates = [date_format(row.day, "SHORT_MONTH_DAY_FORMAT") for row in table.tournaments]
    return {
        "season": found,
        "topic": seasons.topic(season_id),
        "tournaments": table.tournaments,
        "has_columns": has_columns(table),
        "rows": [
            (row, known[row.person], [(dates[index], points) for index, points in row.results])
            for row in table.rows
        ],
        "how": how_it_counts(found),
    }


@public_feeds.cached_on_board
def draw(board: Board, part: str) -> str:
    """One of the hall's lists, by its name, a round, by its number, or an evening's table.

    Raises Http404."""
    if part.startswith(EVENING):
        return _evening(board, public_feeds.number(part.removeprefix(EVENING)))
    if part not in _CONTEXTS:
        return _round(board, public_feeds.number(part))
    context = {"board": board, "part": part, **_CONTEXTS[part](board)}
    return render_to_string(f"hall/live/{part}.html", context)


def _evening(board: Board, number: int) -> str:
    evenings = standings.evening_names(board)
    if number not in evenings:
        raise Http404
    table = standings.evening_table(board, number)
    context = {"board": board, "evening": number, "evenings": evenings, "title": table.name}
    tables = [table._replace(name="")]
    return render_to_string("hall/live/evening.html", context | {"tables": tables})


def _round(board: Board, number: int) -> str:
    rounds = pairings.round_names(board.tournament)
    if number not in rounds:
        raise Http404
    sheet = pairings.round_sheet(board, board.tournament.rounds[number - 1])
    context = {"board": board, "sheet": sheet, "rounds": rounds}
    return render_to_string("hall/live/round.html", context)


@public_feeds.cached_on_board
def draw_entrant(board: Board, part: str) -> str:
    """Raises Http404."""
    entrant = public_feeds.number(part)
    if entrant not in board.names:
        raise Http404
    places = (placed for placed in standings.final_places(board) if placed.entrant == entrant)
    final_place = next(places, None)
    people = who_played(board.tournament, entrant) if final_place else ()
    known = mentions(people) if people else {}
    found = players.whereabouts(board, entrant)
    context = {
        "board": board,
        "name": board.names[entrant],
        "whereabouts": found,
        "lives": lives.of_an_entrant(board, entrant),
        "company": found.line and players.company(board, entrant, found.line.match),
        "to_come": days.to_come(board.tournament),
        "outings": players.outings(board, entrant),
        "final_place": final_place,
        "members": [known[person] for person in people if known[person].id],
        "ranking": standings.ranking_of(board, entrant),
    }
    return render_to_string("hall/live/entrant.html", context)


def _snapshot(draw: Callable[[Board, str], str], tournament_id: UUID, audience: str) -> Parts:
    return partial(draw, boards.load(tournament_id))


def _sees_the_season(secret: str | None, topic: UUID) -> str | None:
    return "public" if visibility.seasons_for(secret).filter(pk=topic.int).exists() else None


def _season(topic: UUID, audience: str) -> str:
    return render_to_string("hall/live/season.html", season(topic.int))


FEEDS = {
    "hall": Feed(public_feeds.anyone, partial(_snapshot, draw), public_feeds.INTERVAL),
    "entrant": Feed(public_feeds.anyone, partial(_snapshot, draw_entrant), public_feeds.INTERVAL),
    "hall-season": Feed(_sees_the_season, _season, public_feeds.INTERVAL),
}
