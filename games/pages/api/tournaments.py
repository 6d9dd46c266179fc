"""The routes that read tournaments and seasons. No key makes them show an unpublished one."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from games.pages.api.json_schema import TEXT, WHOLE, Schema, or_null, shape
from games.pages.api.results import (
    ListedTournamentSerializer,
    SeasonSerializer,
    TournamentSerializer,
)
from games.pages.api.schema import operation
from games.pages.api.views import KeyedView
from games.reports.tournaments import board as boards
from games.reports.tournaments import days, standings
from games.reports.tournaments.board import Board
from games.reports.tournaments.clubs import club_table
from games.reports.tournaments.listing import listed
from games.reports.tournaments.notice import Announcement
from games.reports.tournaments.pairings import round_sheet
from games.store.notices import notices
from games.store.tournaments import seasons
from games.store.tournaments.models import Season, TournamentRow
from games.words.seasons import how_it_counts


class Pages(PageNumberPagination):
    page_size = 30

    def get_paginated_response_schema(self, schema: Schema) -> Schema:
        """DRF's own says `nullable`, which OpenAPI 3.1 does not know."""
        link = or_null(TEXT | {"format": "uri"})
        return shape({"count": WHOLE, "next": link, "previous": link, "results": schema})


class TournamentsView(KeyedView):
    pagination_class = Pages

    @operation(
        "list_tournaments",
        {200: ListedTournamentSerializer(many=True)},
        404,
        summary="The published tournaments, newest first",
    )
    def get(self, request: Request) -> Response:
        rows = TournamentRow.objects.public().select_related("name").order_by("-day", "-created")
        pages = self.pagination_class()
        page = listed(pages.paginate_queryset(rows, request, self) or [])
        return pages.get_paginated_response(ListedTournamentSerializer(page, many=True).data)


class TournamentView(KeyedView):
    @operation(
        "read_tournament",
        {200: TournamentSerializer},
        404,
        summary="What a tournament's public pages show",
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        row = get_object_or_404(TournamentRow.objects.public(), pk=tournament_id)
        return Response(TournamentSerializer(_shown(boards.load(row.id)) | {"row": row}).data)


class SeasonView(KeyedView):
    @operation("read_season", {200: SeasonSerializer}, 404, summary="A season's table")
    def get(self, request: Request, season_id: int) -> Response:
        season = get_object_or_404(Season.objects.public(), pk=season_id)
        table = seasons.table(season)
        shown = {
            "id": season.pk,
            "name": season,
            "how_it_counts": how_it_counts(season),
            "tournaments": table.tournaments,
            "rows": [{"row": row, "name": table.names[row.person]} for row in table.rows],
        }
        return Response(SeasonSerializer(shown).data)


def _shown(board: Board) -> dict[str, Any]:
    tournament = board.tournament
    return {
        "notice": Announcement(board.row, tournament, notices.of(board.id)),
        "entrants": [
            {"id": one.id, "name": board.names[one.id], "attendance": one.attendance}
            for one in tournament.entrants.values()
        ],
        "rounds": [{"round": one, "sheet": round_sheet(board, one)} for one in tournament.rounds],
        "standings": standings.tables(board),
        "evenings": standings.evening_tables(board),
        "clubs": [club.row for club in club_table(board)],
        "days_to_come": [{"what": what, "when": when} for what, when in days.to_come(tournament)],
        "places": standings.final_places(board),
    }
