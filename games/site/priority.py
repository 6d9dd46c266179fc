"""Who runs first. Python's threads share one core, and Python does not know who is waiting.

Requests take turns, and work in the background pauses for them. Every wait here has a limit, so
nothing can be shut out.
"""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from contextvars import ContextVar

TURNS_AT_ONCE = 2
"""One runs while the other waits for the database. More would lose time in changing threads."""

# In seconds. Slower work then runs on beside the rest.
LONGEST_TURN = 0.03
LONGEST_BACKGROUND_TURN = 1
LONGEST_PAUSE = 0.02

_urgent: set[object] = set()
_quiet = threading.Event()
_quiet.set()
_background = threading.Lock()
_can_wait = ContextVar("can_wait", default=False)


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
        turn.callback(_can_wait.reset, _can_wait.set(True))
        give_way()
        yield


def give_way() -> None:
    """A place in long work at which, in the background, it lets anything urgent go first."""
    if _can_wait.get():
        _quiet.wait(LONGEST_PAUSE)
