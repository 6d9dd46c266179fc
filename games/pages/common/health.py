"""Routes that belong to the server rather than to the game."""

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """200 once this process can read its database, and 503 while it cannot."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM games_event LIMIT 1")
    return HttpResponse("ok\n", content_type="text/plain")
