"""What a server needs on Windows alone: its own event loop, a clean stop, and no sleep."""

import asyncio
import ctypes
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

PAUSE = 0.01  # so that a lasting failure does not spin

_CTRL_C = 0
_STAY_AWAKE = 0x80000001  # ES_CONTINUOUS | ES_SYSTEM_REQUIRED
_handlers: list[object] = []  # Windows keeps only their addresses


def stop_with_console(stop: Callable[[], None]) -> None:
    """Closing the console is no signal: Windows calls a handler, and then ends the process."""
    if sys.platform == "win32":

        @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
        def handler(event: int) -> bool:
            if event != _CTRL_C:  # which Python turns into a signal
                stop()
            return event != _CTRL_C

        _handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)


def stay_awake() -> None:
    """Nobody touches the laptop during a round. Its screen may still turn off."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(_STAY_AWAKE))


async def next_connection(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """Goes on accepting after a phone drops out of the wifi.

    asyncio's own loop closes the listening socket after one failed accept (python/cpython#93821).
    Its other loop is no way out, because `select` takes only 512 sockets there.
    """
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(PAUSE)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_connection(super().accept, listener))

    def event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
