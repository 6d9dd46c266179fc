"""Answers the requests that the service worker hands over, one at a time."""

import asyncio
import importlib
import json
from collections.abc import Callable, Mapping
from contextlib import closing
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, urlencode

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import connection
from django.http import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.pages.common import errors
from games.pages.common.feed import Feed
from games.pocket.host import BROWSER, TypstNeeded
from games.server.asgi import Scope
from games.server.live import stream
from games.server.live.hub import Hub
from games.store.log import notify

T = TypeVar("T")

KEPT_FOR_REOPENING = ("table:table", "javascript-catalog")
"""With these a game takes entries, into its outbox, while Python is still starting."""

_PAUSE_SECONDS = 0.2
_LONGEST_WAIT_SECONDS = 45
"""Safari gives up on a request after about a minute, so it is then told to ask again."""
_turn = asyncio.Lock()
"""Held from a change until it is stored, so that no screen shows what may yet be refused."""


class _HubWithoutThreads(Hub):
    async def read(self, query: Callable[[], T], **_how: object) -> T:
        async with _turn:
            return query()


class Application:
    def __init__(self, feeds: Mapping[str, Feed]) -> None:
        self._hub = _HubWithoutThreads(feeds)
        self._typst: asyncio.Future[bool] | None = None
        self._django = BaseHandler()
        self._django.load_middleware()
        # A response from a service worker cannot set a cookie, so the jar is here.
        self._jar = Path(settings.DATA_DIR, "cookies.json")
        self._cookies = json.loads(self._jar.read_bytes()) if self._jar.exists() else {}

    def start(self, worker: Any) -> None:
        BROWSER.attach(worker)
        notify.listeners.append(self._hub.changed)
        prepared_by = Path(settings.DATA_DIR, "release")
        database = Path(connection.settings_dict["NAME"])
        if not database.exists():
            database.write_bytes(Path(settings.BASE_DIR, "new.sqlite3").read_bytes())
            prepared_by.write_text(worker.release)
        if prepared_by.read_text() != worker.release:
            from games.store import start

            start.upgrade()  # which backs up first
            prepared_by.write_text(worker.release)
        str(settings.SECRET_KEY)  # made now, and stored with the rest

    def begin(self, asked: str, body: Any, reply: Any) -> Callable[[], bool]:
        """Gives the way to stop, for when the page no longer waits."""

        def end(task: asyncio.Task[None]) -> None:
            reply.end()
            if not task.cancelled():
                task.result()  # so that a fault is logged

        task = asyncio.ensure_future(self._serve(asked, body, reply))
        task.add_done_callback(end)
        return task.cancel

    async def _serve(self, asked: str, body: Any, reply: Any) -> None:
        scope = self._scope(json.loads(asked), body.length)
        path = scope["path"].removeprefix(scope["root_path"])
        if path.startswith(stream.PREFIX):
            await self._watch(scope | {"path": path, "root_path": ""}, reply)
            return
        # Shielded, since a page that is left must not come between a change and its storing.
        request, response = await asyncio.shield(self._answer(scope, body.to_bytes()))
        route = request.resolver_match and request.resolver_match.view_name
        is_kept = route in KEPT_FOR_REOPENING and response.status_code == HTTPStatus.OK
        with closing(response):
            reply.head(response.status_code, json.dumps([*response.items()]), is_kept)
            for chunk in response:
                reply.body(chunk)
                if response.streaming:
                    await asyncio.sleep(0 if chunk else _PAUSE_SECONDS)

    def _scope(self, asked: dict[str, Any], length: int) -> Scope:
        cookie = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        headers = asked.pop("headers") | {"cookie": cookie, "content-length": str(length)}
        return asked | {
            "type": "http",
            "path": unquote(asked["path"]),
            "root_path": settings.FORCE_SCRIPT_NAME,
            "query_string": asked["query_string"].encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }

    async def _answer(self, scope: Scope, body: bytes) -> tuple[ASGIRequest, HttpResponseBase]:
        request = ASGIRequest(scope, BytesIO(body))
        try:
            async with _turn:
                response = self._django.get_response(request)
                self._keep_cookies(response)
                if await BROWSER.worker.flush():
                    return request, response
                connection.close()
                await BROWSER.worker.revert()
        except TypstNeeded:
            self._typst = self._typst or asyncio.ensure_future(BROWSER.worker.fetchTypst())
            fetching = self._typst
            if not (await asyncio.wait([fetching], timeout=_LONGEST_WAIT_SECONDS))[0]:
                return request, redirect(request.get_full_path(), preserve_request=True)
            self._typst = None
            if fetching.result():
                importlib.invalidate_caches()
                return await self._answer(scope, body)
            title = _("This needs a signal, once")
            advice = _("PDFs and pictures need one more download. Try again with a signal.")
            instead = _as_text(request)
        else:
            if request.method == "GET":  # which is how a copy of the club gets out
                return request, response
            self._cookies.pop("messages", None)  # it would say that all went well
            title = _("That was not saved")
            advice = _("This phone's storage is full. Make some room, and try again.")
            instead = None
        status = HTTPStatus.SERVICE_UNAVAILABLE
        return request, errors.explain(request, status, "unavailable", title, advice, instead)

    def _keep_cookies(self, response: HttpResponseBase) -> None:
        cookies = self._cookies | {name: new.coded_value for name, new in response.cookies.items()}
        cookies = {name: value for name, value in cookies.items() if value != '""'}
        if cookies != self._cookies:
            self._cookies = cookies
            self._jar.write_text(json.dumps(cookies))

    async def _watch(self, scope: Scope, reply: Any) -> None:
        ended: asyncio.Future[dict[str, Any]] = asyncio.Future()

        async def send(message: dict[str, Any]) -> None:
            if "status" in message:
                headers = [(name.decode(), value.decode()) for name, value in message["headers"]]
                reply.head(message["status"], json.dumps(headers), False)
                return
            reply.body(message["body"])
            if not message.get("more_body"):
                ended.set_result({"type": "http.disconnect"})

        await stream.serve(self._hub, scope, lambda: ended, send)


def _as_text(request: ASGIRequest) -> errors.Link | None:
    """What is shared as a picture can be shared as text, which needs no download."""
    if not request.resolver_match or request.resolver_match.app_name != "sharing":
        return None
    query = urlencode(request.GET.dict() | {"form": "text"})
    return errors.Link(_("Share it as text"), f"?{query}")
