"""A season's table as a file."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.files.formats.downloads import download
from games.files.formats.grids import dotted
from games.files.papers.season import BY_EXTENSION
from games.pages.common.export_queue import turn_for
from games.store.tournaments.models import Season, TournamentRow


@require_safe
def paper(request: HttpRequest, season_id: int, extension: str) -> HttpResponse:
    season = get_object_or_404(Season, pk=season_id)
    has_a_table = TournamentRow.objects.counted().filter(season=season).exists()
    if extension not in BY_EXTENSION or not has_a_table:
        raise Http404
    with turn_for(request):
        content = BY_EXTENSION[extension](season)
    return download(content, dotted(_("Season table"), season), extension)
