"""The lock that keeps a restore or an upgrade from changing the database under a running server.

The system frees it when its holder dies, so a crash never leaves it taken.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import connection

WATCH_SECONDS = 0.5

_RESTORING = "A restore or an upgrade is under way on this database: start again once it has ended."
_IN_USE = "Nothing was changed, because Arbitro is running on this database: stop it first."


class OccupiedError(CommandError):
    pass


def shared() -> AbstractContextManager[None]:
    """For a server. Any number may hold it."""
    return _held(alone=False, refusal=_RESTORING)


def alone() -> AbstractContextManager[None]:
    return _held(alone=True, refusal=_IN_USE)


def _held(*, alone: bool, refusal: str) -> AbstractContextManager[None]:
    lock = _on_postgresql if connection.vendor == "postgresql" else _beside_the_file
    return lock(alone, refusal)


@contextmanager
def _beside_the_file(alone: bool, refusal: str) -> Iterator[None]:
    """A transaction on an empty database: filelock's own needs hard links, which exFAT lacks."""
    file = Path(connection.settings_dict["NAME"]).resolve().with_suffix(".lock")
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(file, timeout=1)))
            lock.execute("PRAGMA journal_mode=MEMORY")
            lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise OccupiedError(refusal) from error
            raise CommandError(f"Cannot lock {file}: {error}.") from error
        yield


@contextmanager
def _on_postgresql(alone: bool, refusal: str) -> Iterator[None]:
    """An advisory lock lasts as long as its connection, so it has one outside the pool."""
    import psycopg

    database: Any = connection
    parameters = database.get_connection_params()
    released = threading.Event()

    def take() -> psycopg.Connection[Any]:
        holder = psycopg.connect(**parameters, autocommit=True)
        try:
            holder.execute("SET lock_timeout = '1s'")
            holder.execute(f"SELECT pg_advisory_lock{'' if alone else '_shared'}(0, 1)")
        except psycopg.Error:
            holder.close()
            raise
        return holder

    def keep(holder: psycopg.Connection[Any]) -> None:
        while not released.wait(WATCH_SECONDS):
            with suppress(psycopg.Error):  # a restart of PostgreSQL drops every lock
                holder = take() if holder.closed else holder
                holder.execute("SELECT 1")
        holder.close()

    with database.wrap_database_errors:
        try:
            keeper = threading.Thread(target=keep, args=[take()], daemon=True)
        except psycopg.errors.LockNotAvailable as error:
            raise OccupiedError(refusal) from error
    keeper.start()
    try:
        yield
    finally:
        released.set()
        keeper.join()
