"""Serves `/live/<feed>/<id>`, or `/live/<feed>/<id>/<part>`, as Server-Sent Events.

This is raw ASGI because Django would give each open stream a thread and a database connection.
"""

import asyncio
from http import HTTPStatus
from io import BytesIO
from uuid import UUID

from django.core.handlers.asgi import ASGIRequest
from django.utils.translation import get_language_from_request

from games.server.asgi import Receive, Scope, Send, answer
from games.server.live import compression
from games.server.live.hub import End, Hub, Screen
from games.server.live.snapshots import Viewer
from games.store.access import keys

PREFIX = "/live/"
PING_SECONDS = 5

_PING = b"event: ping\ndata:\n\n"
_BEHIND = b"event: behind\ndata:\n\n"
_LAST_WORDS = {End.REFUSED: b"event: refused\ndata:\n\n", End.UNAVAILABLE: b""}
_STATUS = {End.REFUSED: HTTPStatus.FORBIDDEN, End.UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE}
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-accel-buffering", b"no"),  # or nginx holds the messages back
]


async def serve(hub: Hub, scope: Scope, receive: Receive, send: Send) -> None:
    name, _, rest = scope["path"].removeprefix(PREFIX).partition("/")
    topic_text, _, part = rest.partition("/")
    try:
        feed, topic = hub.feeds[name], UUID(topic_text)
    except (KeyError, ValueError):
        return await answer(send, HTTPStatus.NOT_FOUND)
    if scope["method"] not in ("GET", "HEAD"):
        return await answer(send, HTTPStatus.METHOD_NOT_ALLOWED)

    viewer, takes_gzip = _read_headers(scope, part)
    with hub.watching(feed, topic, viewer) as screen:
        first = await screen.next()
        if isinstance(first, End):
            return await answer(send, _STATUS[first])
        if scope["method"] == "HEAD":
            return await answer(send, HTTPStatus.OK)
        is_zipped = takes_gzip and len(first) > compression.WORTH_IT
        sending = asyncio.create_task(_send_messages(first, screen, send, is_zipped=is_zipped))
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            sending.cancel()


async def _send_messages(
    message: bytes | End, screen: Screen, send: Send, *, is_zipped: bool
) -> None:
    async def write(body: bytes, *, more: bool = True) -> None:
        await send({"type": "http.response.body", "body": body, "more_body": more})

    pack = compression.packed if is_zipped else bytes
    headers = [*_HEADERS, (b"content-encoding", b"gzip")] if is_zipped else _HEADERS
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    if is_zipped:
        await write(compression.OPENING)
    while not isinstance(message, End):
        await write(pack(message))
        try:
            async with asyncio.timeout(PING_SECONDS):
                message = await screen.next()
        except TimeoutError:
            # So that a page can tell a quiet table from a dead connection or a swamped server.
            message = _BEHIND if screen.is_behind else _PING
    await write(pack(_LAST_WORDS[message]), more=False)


def _read_headers(scope: Scope, part: str) -> tuple[Viewer, bool]:
    request = ASGIRequest(scope, BytesIO())
    viewer = Viewer(keys.secret_of(request), get_language_from_request(request), part)
    return viewer, compression.is_accepted(request.META.get("HTTP_ACCEPT_ENCODING", ""))
