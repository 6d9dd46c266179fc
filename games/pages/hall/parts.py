"""The parts of pages that look the same to everyone, and the feeds that keep them live."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.translation import get_language

from games.pages.common.feed import Feed
from games.pages.hall import slides
from games.reports.tournaments import board as boards
from games.reports.tournaments import charts, pairings, players, standings
from games.reports.tournaments.board import Board
from games.store.tournaments import seasons
from games.store.tournaments.models import Season
from games.words import terms

Context = dict[str, object]

INTERVAL = 0.8  # With the drawing itself, a change shows within a second.


def _pairings(board: Board) -> Context:
    tournament = board.tournament
    first = standings.first_placed(board)
    if tournament.plan.is_league:
        return {"first": first, "days": pairings.fixtures(board)}
    sheets = [pairings.round_sheet(board, round) for round in pairings.current_rounds(tournament)]
    return {"first": first, "sheets": sheets, "rounds": pairings.round_names(tournament)}


def _standings(board: Board) -> Context:
    tables = standings.tables(board)
    # With one table and no knockout, the final places would only repeat it.
    places = standings.final_places(board) if board.has_bracket or len(tables) > 1 else []
    return {"tables": tables, "places": places, **standings.regulations(board.tournament.plan)}


_CONTEXTS: dict[str, Callable[[Board], Context]] = {
    "pairings": _pairings,
    "standings": _standings,
    "bracket": lambda board: {"bracket": charts.bracket(board)},
    "cross": lambda board: {"tables": charts.cross_tables(board)},
    "players": lambda board: {"players": players.everyone(board)},
    "screen": lambda board: {"slides": slides.slides(board)},
}


def season(season_id: int) -> Context:
    """Raises Http404."""
    found = get_object_or_404(Season.objects.select_related("name"), pk=season_id)
    table = seasons.table(found)
    return {
        "season": found,
        "topic": seasons.topic(season_id),
        "tournaments": table.tournaments,
        "rows": [(row, table.names[row.person]) for row in table.rows],
        "how": terms.SEASON_POINTS,
    }


def draw(part: str, board: Board) -> str:
    """Once for each board: every trick wakes the tournament's feeds, and few change the board."""
    key = part, get_language()
    if key not in board.drawn:
        context = {"board": board, "part": part, **_CONTEXTS[part](board)}
        board.drawn[key] = render_to_string(f"hall/live/{part}.html", context)
    return board.drawn[key]


def _anyone(secret: str | None, topic: UUID) -> str:
    return "public"


def _snapshot(part: str, tournament_id: UUID, audience: str) -> str:
    return draw(part, boards.load(tournament_id))


def _version(tournament_id: UUID, audience: str) -> str:
    """Tells a page that is one reader's own, such as an entrant's, to fetch itself again."""
    return boards.load(tournament_id).version


def _season(topic: UUID, audience: str) -> str:
    return render_to_string("hall/live/season.html", season(topic.int))


FEEDS = {
    **{f"hall-{part}": Feed(_anyone, partial(_snapshot, part), INTERVAL) for part in _CONTEXTS},
    "hall-season": Feed(_anyone, _season, INTERVAL),
    "hall-version": Feed(_anyone, _version, INTERVAL),
}
