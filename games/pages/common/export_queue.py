"""Files are made one at a time, so that most of the server's threads always serve the tables."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games import host
from games.store.access import keys
from games.store.access.roles import Role
from games.store.access.throttle import TooManyAttemptsError


class BusyError(TooManyAttemptsError):
    def __init__(self) -> None:
        super().__init__(timedelta(seconds=2))
        self.args = (_("Other files are being made. Try again in a moment."),)


class Queue:
    """One thread works and a few wait. Any more are sent away at once."""

    def __init__(self, places: int, allowance: host.Allowance) -> None:
        self.places, self.allowance = places, allowance
        self._free = threading.Semaphore(places)
        self._working = threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._free.acquire(blocking=False):
            raise BusyError
        try:
            with self._working:
                yield
        finally:
            self._free.release()


# Apart, so that no crowd of strangers keeps the organiser from printing.
PUBLIC = Queue(places=4, allowance=host.Allowance(megabytes=300, seconds=60))
OFFICIALS = Queue(places=2, allowance=host.Allowance())


@contextmanager
def turn_for(request: HttpRequest) -> Iterator[None]:
    queue = OFFICIALS if keys.holder_of(request).role >= Role.REFEREE else PUBLIC
    with queue.turn():
        token = host.allowance.set(queue.allowance._replace(gone=request.META.get("arbitro.gone")))
        try:
            yield
        finally:
            host.allowance.reset(token)
