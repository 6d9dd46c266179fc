"""For a page that reads the cache of careers."""

import threading
from time import monotonic

from django.http import HttpRequest

from games.store.access import keys
from games.store.access.roles import Role
from games.store.careers import upkeep

PATIENCE_SECONDS = 1
"""Long enough to rate a tournament or two. A crowd that waited longer would hold every thread."""


class Rating:
    """One reader does the work. If it is long, onlookers get their pages as the cache stands."""

    def __init__(self) -> None:
        self._working = threading.Lock()
        self._begun_at: float | None = None

    def __call__(self, request: HttpRequest) -> None:
        if not upkeep.is_behind():
            return
        waited = monotonic() - (self._begun_at or monotonic())
        is_official = keys.holder_of(request).role >= Role.REFEREE  # who may be seeding a draw
        if self._working.acquire(timeout=-1 if is_official else max(PATIENCE_SECONDS - waited, 0)):
            try:
                self._begun_at = monotonic()
                if upkeep.is_behind():
                    upkeep.catch_up()
            finally:
                self._begun_at = None
                self._working.release()


bring_up_to_date = Rating()
