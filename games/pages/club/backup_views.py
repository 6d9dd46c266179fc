"""How the backups stand, and the organiser's copy for the day when the laptop dies."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.pages.common.guards import organiser_only
from games.store.backups import backup_folder, writing


@require_safe
@organiser_only
def download(request: HttpRequest) -> HttpResponse:
    """Made on the spot and in memory: none is newer, and it works even on a full disk.

    `?kept=` names an older one, since a browser has no folder to look in."""
    if name := request.GET.get("kept"):
        kept = next(
            (each.path for each in backup_folder.contents() if each.path.name == name), None
        )
        if kept is None:
            raise Http404
        content = kept.read_bytes()
    else:
        name, content = backup_folder.file_name(timezone.localtime(), "download"), writing.pack()
    headers = {
        "Content-Disposition": content_disposition_header(as_attachment=True, filename=name),
        "Cache-Control": "no-store",
    }
    return HttpResponse(content, content_type="application/zip", headers=headers)


@require_safe
@organiser_only
def state(request: HttpRequest) -> HttpResponse:
    """The desk stays open all evening, so it asks for this again and again."""
    return render(request, "club/backups/state.html")
