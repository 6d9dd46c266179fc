"""Writes a backup: a zip of `manifest.json` and, for each table, a JSON object a row."""

import json
import os
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import connection
from django.db.models import Model

from games.backups import schema

FORMAT = 1
MANIFEST = "manifest.json"

_BEGIN_READING = {
    # Not `atomic`, which on SQLite takes the write lock and would hold up every table.
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
}


def save(path: Path) -> None:
    """The file appears whole or not at all, and only this account can read it."""
    draft = NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False)  # noqa: SIM115
    try:
        with draft:
            write(draft)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)
    finally:
        Path(draft.name).unlink(missing_ok=True)


def write(file: IO[bytes]) -> None:
    with _one_moment(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        migration = schema.applied_migration()
        assert migration, "only a prepared database is backed up"
        manifest = {
            "format": FORMAT,
            "made": datetime.now(UTC).isoformat(timespec="seconds"),
            "migration": migration,
            "rows": {
                model._meta.db_table: _write_table(archive, model)
                for model in schema.models_at(migration)
            },
        }
        archive.writestr(MANIFEST, json.dumps(manifest, indent=2))


def _write_table(archive: ZipFile, model: type[Model]) -> int:
    fields = schema.fields_of(model)
    rows = model._base_manager.order_by("pk").values_list(*(f.attname for f in fields.values()))
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    count = 0
    with archive.open(f"{model._meta.db_table}.jsonl", "w", force_zip64=True) as member:
        for row in rows.iterator():
            member.write(f"{encode(dict(zip(fields, row, strict=True)))}\n".encode())
            count += 1
    return count


def _as_text(value: object) -> str:
    """Times, ids and bytes, in the forms that a field's `to_python` reads back exactly."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every table is read as it stood at one moment, while play goes on."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN_READING[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
