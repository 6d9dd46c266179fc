"""Brings news of changes to the hub: at once by notification, and by a slow poll as a net."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any
from uuid import UUID

from django.db import DatabaseError, InterfaceError, connection

from games.live import notify
from games.live.hub import Hub
from games.log import store

logger = logging.getLogger(__name__)

POLL_SECONDS = 4
RETRY_SECONDS = 1


@asynccontextmanager
async def following(hub: Hub) -> AsyncIterator[None]:
    """Keep the hub told for as long as the server runs."""
    loop = asyncio.get_running_loop()
    stopped = threading.Event()

    def tell(topics: Iterable[UUID]) -> None:
        if not stopped.is_set():
            loop.call_soon_threadsafe(hub.changed, topics)

    notify.listeners.append(tell)
    if connection.vendor == "postgresql":
        # A thread, because psycopg's async connection cannot use Windows' event loop.
        threading.Thread(target=_listen, args=(hub, tell, stopped), daemon=True).start()
    poll = asyncio.create_task(_poll(hub))
    try:
        yield
    finally:
        stopped.set()
        poll.cancel()
        notify.listeners.remove(tell)


async def _poll(hub: Hub) -> None:
    """Catches an event whose notification was lost, or that another process wrote to SQLite."""
    seen: dict[UUID, int] = {}
    while True:
        await asyncio.sleep(POLL_SECONDS)
        with suppress(DatabaseError, InterfaceError):
            versions = await hub.read(partial(store.versions, list(hub.topics)))
            hub.changed(topic for topic in versions if versions[topic] != seen.get(topic))
            seen = versions


def _listen(hub: Hub, tell: Callable[[Iterable[UUID]], None], stopped: threading.Event) -> None:
    import psycopg

    database: Any = connection
    while not stopped.is_set():
        try:
            with psycopg.connect(**database.get_connection_params(), autocommit=True) as ear:
                ear.execute(f"LISTEN {notify.CHANNEL}")
                # After a restart of PostgreSQL the pooled connections are dead, and news was lost.
                database.pool.check()
                tell(list(hub.topics))
                while not stopped.is_set():
                    for notice in ear.notifies(timeout=POLL_SECONDS):
                        tell([UUID(notice.payload)])
                    ear.execute("SELECT 1")  # a silently dropped connection fails here
        except psycopg.Error as error:
            logger.warning("Live screens are waiting for the database: %s", error)
            stopped.wait(RETRY_SECONDS)
