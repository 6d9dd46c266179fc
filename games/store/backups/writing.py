"""Writes a backup: a zip of `manifest.json` and, for each table, a JSON object a row."""

import json
from base64 import b64encode
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import Model

from games.store.backups import checksums, schema, snapshot
from games.store.database.outages import DamageError
from games.store.log import chain

FORMAT = 1
MANIFEST = "manifest.json"


def pack(serial: int = 0, *, even_damaged: bool = False) -> bytes:
    """The club as it is. Made in memory, so that a kill meanwhile leaves no file behind.

    Raises `DamageError`, or else marks the copy as damaged: it must not pass for a sound one."""
    damage = {}
    try:
        checksums.check()
        chain.check_all()
    except DamageError:
        if not even_damaged:
            raise
        damage["damaged"] = True
    packed = BytesIO()
    with snapshot.one_moment(), ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        migration = schema.applied_migration()
        assert migration, "only a prepared database is backed up"
        models = schema.models_at(migration)
        manifest = {
            "format": FORMAT,
            "made": datetime.now(UTC).isoformat(timespec="microseconds"),
            "serial": serial,
            "digest": snapshot.digest(models),
            "migration": migration,
            "rows": {model._meta.db_table: _write_table(archive, model) for model in models},
        }
        archive.writestr(MANIFEST, json.dumps(manifest | damage, indent=2))
    return packed.getvalue()


def member(table: str) -> str:
    return f"{table}.jsonl"


def line(row: dict[str, object]) -> bytes:
    return f"{_ENCODER.encode(row)}\n".encode()


def _write_table(archive: ZipFile, model: type[Model]) -> int:
    fields = schema.fields_of(model)
    rows = model._base_manager.order_by("pk").values_list(*(f.attname for f in fields.values()))
    count = 0
    with archive.open(member(model._meta.db_table), "w", force_zip64=True) as file:
        for row in rows.iterator():
            file.write(line(dict(zip(fields, row, strict=True))))
            count += 1
    return count


def _as_text(value: object) -> str:
    """Times, ids and bytes, in the forms that a field's `to_python` reads back exactly."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


_ENCODER = json.JSONEncoder(default=_as_text, separators=(",", ":"))
