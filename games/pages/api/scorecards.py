"""The API's route to a game's scorecard."""

from collections.abc import Callable
from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.files.formats import spreadsheets
from games.files.formats.downloads import CONTENT_TYPES, download, json_file
from games.files.formats.grids import dotted
from games.files.scorecard.description import Scorecard
from games.files.scorecard.printed import as_pdf
from games.files.scorecard.sheets import as_grids
from games.files.scorecard.stored import scorecard_of
from games.files.scorecard.text import as_text
from games.pages.api.errors import ApiError
from games.pages.api.schema import operation
from games.pages.api.views import OneGameView
from games.pages.common.export_queue import turn_for

WRITERS: dict[str, Callable[[Scorecard], bytes]] = {
    "pdf": lambda card: as_pdf([card], dotted(card.name, card.occasion)),
    "xlsx": lambda card: spreadsheets.workbook(as_grids(card)),
    "csv": lambda card: spreadsheets.delimited(as_grids(card)),
    "txt": lambda card: as_text(card).encode(),
}
EXTENSIONS = (*WRITERS, "json")


class ScorecardView(OneGameView):
    """The JSON one is a game record. The CSV one is UTF-16, with tabs."""

    @operation(
        "read_scorecard",
        {(200, CONTENT_TYPES[name].partition(";")[0]): OpenApiTypes.BINARY for name in WRITERS}
        | {(200, CONTENT_TYPES["json"]): OpenApiTypes.OBJECT},
        *(404, 429),
        summary="A game's scorecard; without a key, nothing of the open hand",
        parameters=[OpenApiParameter("extension", str, "path", enum=list(EXTENSIONS))],
    )
    def get(self, request: Request, game_id: UUID, extension: str) -> HttpResponse:
        if extension not in EXTENSIONS:
            detail = _("A scorecard comes as one of: %(choices)s.")
            raise ApiError(
                HTTPStatus.NOT_FOUND, "not_found", detail % {"choices": ", ".join(EXTENSIONS)}
            )
        game_view = self.game_view()
        title = dotted(_("Scorecard"), *game_view.seat_names.sides)
        if extension == "json":
            return download(json_file(game_view.record()), title, extension)
        with turn_for(request):
            return download(WRITERS[extension](scorecard_of(game_view)), title, extension)
