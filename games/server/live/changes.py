"""Brings news of changes to the hub: at once by notification, and by a slow poll as a net."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from django.db import DatabaseError, InterfaceError, connection

from games.server.live.hub import Hub
from games.store.log import events, notify
from games.store.log.notify import News

logger = logging.getLogger(__name__)

POLL_SECONDS = 4
RETRY_SECONDS = 1


@asynccontextmanager
async def following(hub: Hub) -> AsyncIterator[None]:
    """Keep the hub told for as long as the server runs."""
    loop = asyncio.get_running_loop()
    stopped = threading.Event()

    def tell(news: News) -> None:
        if not stopped.is_set() and hub.shows_any(news.topics):
            loop.call_soon_threadsafe(hub.changed, news)

    notify.listeners.append(tell)
    if connection.vendor == "postgresql":
        # A thread, because psycopg's async connection cannot use Windows' event loop.
        threading.Thread(target=_listen, args=(tell, stopped), daemon=True).start()
    net = asyncio.create_task(_poll(hub))
    try:
        yield
    finally:
        stopped.set()
        net.cancel()
        notify.listeners.remove(tell)


async def _poll(hub: Hub) -> None:
    """Catches an event whose notification was lost, or that another process wrote to SQLite."""
    while True:
        await asyncio.sleep(POLL_SECONDS)
        with suppress(DatabaseError, InterfaceError):
            hub.catch_up(await hub.read(partial(events.versions, list(hub.topics))))


def _listen(tell: Callable[[News], None], stopped: threading.Event) -> None:
    import psycopg

    database: Any = connection
    while not stopped.is_set():
        try:
            with psycopg.connect(**database.get_connection_params(), autocommit=True) as ear:
                ear.execute(f"LISTEN {notify.CHANNEL}")
                # After a restart of PostgreSQL the pooled connections are dead, and news was lost.
                database.pool.check()
                tell(News([notify.EVERYTHING]))
                while not stopped.is_set():
                    for notice in ear.notifies(timeout=POLL_SECONDS):
                        tell(News(notify.news_in(notice.payload)))
                    ear.execute("SELECT 1")  # a silently dropped connection fails here
        except psycopg.Error as error:
            logger.warning("Live screens are waiting for the database: %s", error)
            stopped.wait(RETRY_SECONDS)
