"""Files are made one at a time, so that most of the server's threads always serve the tables."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.store.access import keys
from games.store.access.roles import Role
from games.store.access.throttle import TooManyAttemptsError


class BusyError(TooManyAttemptsError):
    def __init__(self) -> None:
        super().__init__(timedelta(seconds=2))
        self.args = (_("Other files are being made. Try again in a moment."),)


class Queue:
    """One thread works and a few wait. Any more are sent away at once."""

    def __init__(self, places: int) -> None:
        self.places = places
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
PUBLIC, OFFICIALS = Queue(places=4), Queue(places=2)


def turn_for(request: HttpRequest) -> AbstractContextManager[None]:
    is_official = keys.holder_of(request).role >= Role.REFEREE
    return (OFFICIALS if is_official else PUBLIC).turn()
