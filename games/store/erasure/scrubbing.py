"""Clears erased text out of SQLite's files, whose old pages would otherwise keep it."""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path

from django.db import connection

_PATIENCE = 0.2  # seconds; every table waits while a checkpoint does
_PAUSE = 2.0


def scrub() -> None:
    """Call it outside any transaction."""
    if connection.vendor != "sqlite":
        return
    try:
        # Deleted text is zeroed, but not the copies left behind when rows moved between pages.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
    finally:
        _empty_the_wal(Path(connection.settings_dict["NAME"]).resolve())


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
