"""Clears erased text out of SQLite's files, whose old pages would otherwise keep it."""

import sqlite3
import threading
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Model

from games.store import removal_signal
from games.store.log import locks

_LOCK = UUID(int=0x5C2B)
_PATIENCE = 0.2  # seconds; every table waits while a checkpoint does
_PAUSE = 2.0


def after_commit(*changed: type[Model]) -> None:
    """Call it in the transaction that has erased something from these tables."""
    removal_signal.announce()
    if connection.vendor == "sqlite":
        transaction.on_commit(lambda: _scrub(changed), robust=True)


def _scrub(changed: Iterable[type[Model]]) -> None:
    try:
        for model in changed:
            _rewrite(connection.ops.quote_name(model._meta.db_table))
    finally:
        _empty_the_wal(Path(connection.settings_dict["NAME"]).resolve())


def _rewrite(table: str) -> None:
    """Deleted text is zeroed, but not the copies left behind when rows moved between pages.

    Emptying the table zeroes all its pages. VACUUM would too, but copies the whole log."""
    with locks.writing(_LOCK), connection.cursor() as cursor:
        cursor.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")  # noqa: S608
        cursor.execute(f"DELETE FROM {table}")  # noqa: S608
        cursor.execute(f"INSERT INTO {table} SELECT * FROM kept")  # noqa: S608
        cursor.execute("DROP TABLE kept")


def _empty_the_wal(file: Path) -> None:
    """A long read, such as a backup, holds on to the old pages, so this tries until none does."""
    with closing(
        sqlite3.connect(f"{file.as_uri()}?mode=rw", timeout=_PATIENCE, uri=True)
    ) as database:
        is_busy, *_pages = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_busy:
        again = threading.Timer(_PAUSE, _empty_the_wal, [file])
        again.daemon = True  # closing the last connection empties it too
        again.start()
