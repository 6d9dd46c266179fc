"""The organiser's copy of the club, for the day when the laptop dies."""

from io import BytesIO

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.access.decorators import organiser_only
from games.backups import shelf, writing


@require_safe
@organiser_only
def download(request: HttpRequest) -> HttpResponse:
    """Made on the spot and in memory: none is newer, and it works even on a full disk."""
    archive = BytesIO()
    writing.write(archive)
    name = shelf.file_name(timezone.localtime(), "download")
    headers = {
        "Content-Disposition": content_disposition_header(as_attachment=True, filename=name),
        "Cache-Control": "no-store",
    }
    return HttpResponse(archive.getvalue(), content_type="application/zip", headers=headers)
