"""How the backups stand, and the organiser's copy for the day when the laptop dies."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.pages.common.guards import organiser_only
from games.store.backups import shelf, writing


@require_safe
@organiser_only
def download(request: HttpRequest) -> HttpResponse:
    """Made on the spot and in memory: none is newer, and it works even on a full disk."""
    name = shelf.file_name(timezone.localtime(), "download")
    headers = {
        "Content-Disposition": content_disposition_header(as_attachment=True, filename=name),
        "Cache-Control": "no-store",
    }
    return HttpResponse(writing.pack(), content_type="application/zip", headers=headers)


@require_safe
@organiser_only
def state(request: HttpRequest) -> HttpResponse:
    """The desk stays open all evening, so it asks for this again and again."""
    return render(request, "club/backups/state.html")
