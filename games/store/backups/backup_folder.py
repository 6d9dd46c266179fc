"""The backups in the data folder."""

import json
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.db import connection
from django.utils import timezone

from games import host
from games.store.backups import atomic_files, opening, retention, writing
from games.store.backups.backup_file import BackupFile

TIMES_THE_DATABASE = 3

_DATABASE_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()",
    "postgresql": "SELECT pg_database_size(current_database())",
}


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def lock() -> AbstractContextManager[object]:
    """Held by whichever process is changing the folder. Re-entrant."""
    return host.current().lock(Path(settings.DATA_DIR, "backups.lock"))


def file_name(moment: datetime, reason: str) -> str:
    return f"arbitro-{moment:%Y-%m-%d-%H%M%S}.{moment.microsecond // 1000:03}-{reason}.zip"


def contents() -> list[BackupFile]:
    """Oldest first."""
    found = []
    for path in folder().glob("arbitro-*.zip"):
        with suppress(FileNotFoundError):  # thinned meanwhile
            found.append(_described(path))
    return sorted(found)


def newest() -> BackupFile | None:
    return max((backup for backup in contents() if backup.serial >= 0), default=None)


def newest_sound() -> BackupFile | None:
    """The newest that restores a club with no damage."""
    for backup in reversed(contents()):
        with suppress(opening.BadBackup), opening.verified(backup.path) as opened:
            if not opened.is_of_a_damaged_club:
                return backup
    return None


def add(reason: str, *, even_damaged: bool = False) -> Path:
    with lock():
        folder().mkdir(exist_ok=True)
        last = newest()
        packed = writing.pack(serial=last.serial + 1 if last else 1, even_damaged=even_damaged)
        path = folder() / file_name(timezone.localtime(), reason)
        atomic_files.save_whole(path, packed)
        if even_damaged:  # `tidy` could thin the last sound one
            _remove(backup.path for backup in retention.damaged_surplus(contents()))
        else:
            tidy()
    return path


def tidy() -> None:
    """Thin the folder, and clear away what a kill in mid-write has left."""
    with lock():
        drafts = list(folder().glob(f"*{atomic_files.DRAFT}"))
        surplus = retention.surplus(contents(), room=TIMES_THE_DATABASE * _database_size())
        _remove([*drafts, *(backup.path for backup in surplus)])


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # Windows keeps a file that is open: it goes next time
            path.unlink()


def _described(path: Path) -> BackupFile:
    facts = path.stat()
    try:
        with ZipFile(path) as archive:
            manifest = json.loads(archive.read(writing.MANIFEST))
        made = datetime.fromisoformat(manifest["made"]).astimezone(UTC)
        serial, digest = int(manifest.get("serial", 0)), manifest.get("digest", "")
    except opening.UNREADABLE:
        serial, made, digest = -1, datetime.fromtimestamp(facts.st_mtime, UTC), ""
    return BackupFile(serial, made, path, facts.st_size, digest)


def _database_size() -> int:
    with connection.cursor() as cursor:
        cursor.execute(_DATABASE_SIZE[connection.vendor])
        return int(cursor.fetchone()[0])
