"""The server's ASGI application: live streams go to the hub, and the rest to Django's threads."""

import asyncio
import gc
import re
import signal
import sys
import threading
from collections.abc import Mapping
from http import HTTPStatus
from importlib import import_module
from io import BytesIO
from itertools import chain
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.wsgi import WSGIHandler

from games.pages.common import size_limits
from games.pages.common.addresses import is_our_host
from games.pages.common.feed import Feed
from games.pages.computer import arrivals
from games.server import capacity
from games.server.asgi import LARGEST_HEAD, Receive, Scope, Send, answer, read_body
from games.server.live import changes, stream
from games.server.live.hub import Hub

REQUEST_THREADS = 10

_ORIGIN = re.compile(r"^https?://[^/]*")
_UNKNOWN_HOST = "Arbitro does not answer to this name. Use its IP address, or set ARBITRO_URL."
_CROWDED = "Too many screens or uploads are open. Try again in a moment."


class Application:
    def __init__(self, django: WSGIHandler, feeds: Mapping[str, Feed]) -> None:
        self._hub = Hub(feeds)
        self._django = django
        self._answering: set[threading.Event] = set()
        self._screens = capacity.ConnectionSlots(capacity.MOST_SCREENS)
        self._uploads = capacity.ConnectionSlots(capacity.MOST_UPLOADS)
        # A phone on bad wifi must never hold a thread, so the event loop keeps its whole
        # response (a queue with no bound) and its whole request (see `_pass_to_django`).
        bridge: Any = WSGIMiddleware
        self._threads = bridge(self._wsgi, workers=REQUEST_THREADS, send_queue_size=0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._run_hub(receive, send)
            return
        # HTTP lets a request name the whole address, which uvicorn leaves in the path.
        scope["path"] = _ORIGIN.sub("", scope["path"])
        if scope.get("client"):
            arrivals.note(scope["server"][0], scope["client"][0])
        if not is_our_host(_host(scope)):
            await answer(send, HTTPStatus.BAD_REQUEST, _UNKNOWN_HOST)
        elif not scope["query_string"].isascii() or _head_size(scope) > LARGEST_HEAD:
            await answer(send, HTTPStatus.BAD_REQUEST)
        elif scope["path"].startswith(stream.PREFIX):
            with self._screens.one_for(scope) as is_free:
                await (stream.serve(self._hub, scope, receive, send) if is_free else _crowded(send))
        elif capacity.is_upload(scope):
            with self._uploads.one_for(scope) as is_free:
                await (self._pass_to_django(scope, receive, send) if is_free else _crowded(send))
        else:
            await self._pass_to_django(scope, receive, send)

    async def _pass_to_django(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await read_body(receive, await self._largest_body(scope))
        if body is None:
            await answer(send, HTTPStatus.REQUEST_TIMEOUT)
            return
        # WSGI cannot tell a view that its phone has left, and a long search must then stop.
        gone = threading.Event()
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: gone.set())
        self._answering.add(gone)
        try:
            await self._threads({**scope, "body": body, "gone": gone}, receive, send)
        finally:
            leaving.cancel()
            self._answering.remove(gone)

    async def _largest_body(self, scope: Scope) -> int:
        if scope["path"] != size_limits.BACKUP_PATH:  # the only one that depends on who asks
            return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        return await self._hub.read(lambda: size_limits.largest_body(ASGIRequest(scope, BytesIO())))

    def _wsgi(self, environ: dict[str, Any], start_response: Any) -> Any:
        body = environ["asgi.scope"]["body"]
        environ.update({"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))})
        environ["arbitro.gone"] = environ["asgi.scope"]["gone"]
        return self._django(environ, start_response)

    async def _run_hub(self, receive: Receive, send: Send) -> None:
        await receive()
        shorten_pauses()
        async with changes.following(self._hub):
            for stop_signal in (signal.SIGINT, signal.SIGTERM):
                self._close_streams_on(stop_signal)
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})

    def _close_streams(self) -> None:
        self._hub.close()
        for gone in self._answering:
            gone.set()

    def _close_streams_on(self, stop_signal: signal.Signals) -> None:
        """Before it stops, uvicorn waits for open responses, and a stream never ends by itself."""
        loop = asyncio.get_running_loop()
        stop_server = signal.getsignal(stop_signal)

        def stop(*arguments: Any) -> None:
            loop.call_soon_threadsafe(self._close_streams)
            if callable(stop_server):
                stop_server(*arguments)

        signal.signal(stop_signal, stop)


def shorten_pauses() -> None:
    # A thread gives up Python's lock at each query. Beside one that draws a long page, it would
    # then wait the usual 5 ms every time.
    sys.setswitchinterval(0.001)
    # A full collection stops every thread. Code lives for ever, so it need not be walked.
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


async def _crowded(send: Send) -> None:
    await answer(send, HTTPStatus.SERVICE_UNAVAILABLE, _CROWDED)


def _head_size(scope: Scope) -> int:
    """uvicorn bounds only a head that is still arriving."""
    parts = (scope["raw_path"], scope["query_string"], *chain.from_iterable(scope["headers"]))
    return sum(map(len, parts))


def _host(scope: Scope) -> str:
    return ",".join(value.decode("latin-1") for name, value in scope["headers"] if name == b"host")
