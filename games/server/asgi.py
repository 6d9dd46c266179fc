"""The little of raw ASGI that the server needs: a short answer, and a request read whole."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

UPLOAD_SECONDS = 60
LARGEST_HEAD = 64 * 1024


async def answer(send: Send, status: HTTPStatus, text: str = "") -> None:
    body = f"{text or status.phrase}\n".encode()
    headers = [
        (b"content-type", b"text/plain; charset=utf-8"),
        (b"content-length", b"%d" % len(body)),
        (b"x-content-type-options", b"nosniff"),
    ]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": body})


async def read_body(receive: Receive, limit: int) -> bytes | None:
    """A request's body, cut short once it is over the limit; None if it never all arrives."""
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limit or not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        pass
    return None
