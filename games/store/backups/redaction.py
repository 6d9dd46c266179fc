"""Takes erased names out of every backup in the folder of backups, whatever it is called."""

import shutil
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from games.store.backups import atomic_files, backup_folder, opening, removals, writing

_checked: dict[Path, object] = {}
"""The erasures that each backup is known to respect, with the time of the file that did."""


def redact_shelf() -> None:
    with backup_folder.lock():
        for path in [path for path in backup_folder.folder().rglob("*") if path.is_file()]:
            redacted = None
            with suppress(*opening.UNREADABLE), ZipFile(path) as archive:
                redacted = _redacted(path, archive)
            if redacted:
                del _checked[path]  # so that a failure to save it is tried again
                atomic_files.save_whole(path, redacted)


def _redacted(path: Path, archive: ZipFile) -> bytes | None:
    """The backup without the names, or None if it has none of them."""
    standing = removals.of_club(next(opening.stored_rows(archive, removals.KEYS), None))
    respected = standing.erasures, path.stat().st_mtime_ns
    if _checked.get(path) == respected:
        return None
    changed = {}
    for table in filter(standing.erasures.get, standing.erasures):
        rows = list(opening.stored_rows(archive, table))
        left = [standing.erased(table, row) for row in rows]
        if left != rows:
            changed[writing.member(table)] = b"".join(map(writing.line, left))
    _checked[path] = respected
    return _with_members(archive, changed) if changed else None


def _with_members(archive: ZipFile, changed: dict[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as copy:
        for name in archive.namelist():
            old = BytesIO(changed[name]) if name in changed else archive.open(name)
            with old, copy.open(name, "w", force_zip64=True) as new:
                shutil.copyfileobj(old, new)
    return packed.getvalue()
