"""Brings news of changes to the hub: at once by notification, and by a slow poll as a net."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any
from uuid import UUID

from django.db import DatabaseError, InterfaceError, connection

from games.server.live.hub import Hub
from games.store.log import events, notify

logger = logging.getLogger(__name__)

POLL_SECONDS = 4
RETRY_SECONDS = 1
GATHER_SECONDS = 0.05


@asynccontextmanager
async def following(hub: Hub) -> AsyncIterator[None]:
    """Keep the hub told for as long as the server runs."""
    loop = asyncio.get_running_loop()
    stopped = threading.Event()

    def tell(topics: Collection[UUID]) -> None:
        if not stopped.is_set() and hub.shows_any(topics):
            loop.call_soon_threadsafe(hub.changed, topics)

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


def _listen(tell: Callable[[Collection[UUID]], None], stopped: threading.Event) -> None:
    import psycopg

    database: Any = connection
    while not stopped.is_set():
        try:
            with psycopg.connect(**database.get_connection_params(), autocommit=True) as ear:
                ear.execute(f"LISTEN {notify.CHANNEL}")
                # After a restart of PostgreSQL the pooled connections are dead, and news was lost.
                database.pool.check()
                tell([notify.EVERYTHING])
                while not stopped.is_set():
                    notices = list(ear.notifies(timeout=POLL_SECONDS, stop_after=1))
                    tell([topic for each in notices for topic in notify.news_in(each.payload)])
                    if notices:
                        stopped.wait(GATHER_SECONDS)  # so that a busy hall's come in batches
                    else:
                        ear.execute("SELECT 1")  # a silently dropped connection fails here
        except psycopg.Error as error:
            logger.warning("Live screens are waiting for the database: %s", error)
            stopped.wait(RETRY_SECONDS)
