"""Who runs first. Python's threads share one core, and Python does not know who is waiting.

Requests take turns, and work in the background pauses for them but keeps a share of the time.
"""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from contextvars import ContextVar
from time import monotonic, thread_time

TURNS_AT_ONCE = 2
"""One runs while the other waits for the database. More would lose time in changing threads."""

# In seconds. Slower work then runs on beside the rest.
LONGEST_TURN = 0.1  # Outlasts a booking, or every thread would come to queue for its lock.
LONGEST_BACKGROUND_TURN = 1

PAUSE_FOR_EACH_SECOND_OF_WORK = 9
SHORTEST_PAUSE, LONGEST_PAUSE = 0.005, 0.5


class Patience:
    """How long the background may still pause. It earns that by working."""

    def __init__(self) -> None:
        self._seconds = LONGEST_PAUSE

    def earn(self, worked: float) -> None:
        self._seconds = min(self._seconds + PAUSE_FOR_EACH_SECOND_OF_WORK * worked, LONGEST_PAUSE)

    def wait_for(self, event: threading.Event) -> None:
        if self._seconds >= SHORTEST_PAUSE:
            began = monotonic()
            event.wait(self._seconds)
            self._seconds -= monotonic() - began


_urgent: set[object] = set()
_quiet = threading.Event()
_quiet.set()
_background = threading.Lock()
_patience = Patience()
_working_since: ContextVar[float | None] = ContextVar("working_since", default=None)
"""In the background, this thread's processor time at its last pause."""


class Turns:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(TURNS_AT_ONCE)

    @asynccontextmanager
    async def one(self) -> AsyncIterator[None]:
        await self._free.acquire()
        with ExitStack() as turn:
            turn.callback(self._free.release)
            turn.enter_context(urgent())
            turn.callback(asyncio.get_running_loop().call_later(LONGEST_TURN, turn.close).cancel)
            yield


@contextmanager
def urgent() -> Iterator[None]:
    """Somebody is waiting for this. Only for the event loop, so that it needs no lock."""
    _urgent.add(work := object())
    _quiet.clear()
    try:
        yield
    finally:
        _urgent.remove(work)
        if not _urgent:
            _quiet.set()


@contextmanager
def in_the_background() -> Iterator[None]:
    """One thread at a time, since two would take twice the share between their pauses."""
    with ExitStack() as turn:
        if _background.acquire(timeout=LONGEST_BACKGROUND_TURN):
            turn.callback(_background.release)
        turn.callback(_working_since.reset, _working_since.set(thread_time()))
        give_way()
        yield
        _patience.earn(thread_time() - (_working_since.get() or 0))


def give_way() -> None:
    """A place in long work at which, in the background, it lets anything urgent go first."""
    since = _working_since.get()
    if since is not None and not _quiet.is_set():
        _patience.earn(thread_time() - since)
        _patience.wait_for(_quiet)
        _working_since.set(thread_time())
