"""An event loop for Windows that goes on accepting after a phone drops out of the wifi.

asyncio's own closes the listening socket after one failed accept (python/cpython#93821). Its
other loop is no way out, because `select` takes only 512 sockets there.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

PAUSE = 0.01  # so that a lasting failure does not spin


async def next_connection(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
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
