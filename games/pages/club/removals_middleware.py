"""Notes a removal before its page confirms it, whichever form has made it."""

import logging
from collections.abc import Callable

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponseBase

from games.store.access import keys
from games.store.backups import removals

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponseBase]


def note_removals(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = view(request)
        is_form = request.method == "POST" and not request.path_info.startswith("/api/")
        if is_form and response.status_code < 400 and keys.secret_of(request):
            try:
                removals.note()
            except (OSError, DatabaseError) as error:  # the next backup tries again
                logger.warning("Removals could not be noted: %s", error)
        return response

    return middleware
