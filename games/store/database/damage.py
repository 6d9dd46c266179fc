"""Finds a damaged SQLite file without changing it, and puts it aside for a restore."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection
from django.utils import timezone

from games.store.database.outages import is_malformed


def file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def in_file() -> str | None:
    """What is wrong with it. Ask before connecting, which discards an emptied file's journal."""
    path = file()
    if path is None:
        return None
    has_journal = _size(_beside(path, "-wal")) > 0
    if not path.exists():
        return "is missing" if has_journal else None
    if not _size(path):
        return "is empty"
    try:
        reader = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=20)
        with closing(reader):
            (page,) = reader.execute("PRAGMA page_size").fetchone()
            # SQLite reads a cut page as zeros. A journal may still hold the whole of it.
            if _size(path) % page and not has_journal:
                return "is cut short or malformed"
            (verdict,) = reader.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if is_malformed(error) or error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            return "is malformed"
        return None  # not the file's fault: connecting will name the cause
    except UnicodeDecodeError:  # SQLite's complaint quotes the garbage
        return "is malformed"
    return None if verdict == "ok" else "is malformed"


def set_aside() -> Path:
    """With its journal, whose old rows would otherwise come back into the next database."""
    path = file()
    assert path, "only SQLite has a file"
    connection.close()
    folder = path.with_name(f"damaged-{timezone.localtime():%Y-%m-%d-%H%M%S.%f}")
    folder.mkdir(mode=0o700)
    for part in (path, _beside(path, "-wal"), _beside(path, "-shm")):
        if part.exists():
            part.rename(folder / part.name)
    return folder


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
