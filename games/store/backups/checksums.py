"""Checksums of SQLite's tables, for what has no hash chain: names, keys, fees and stored scores.

Triggers remove a table's checksum at any write, by any program, and a change to the schema voids
them all. So a table that differs from its checksum was changed by the disk.
"""

import hashlib
from uuid import UUID, uuid4

from django.db import connection

from games.store.access.models import Attempt
from games.store.backups import schema, snapshot
from games.store.database.outages import DamageError
from games.store.log import locks
from games.store.log.models import Event

_LOCK = UUID(int=0x5EA1)
_SUMS, _SCHEMA = "arbitro_seal", "sqlite_master"
_STANDING = f"""SELECT name, digest FROM {_SUMS}
    WHERE digest IS NOT NULL AND schema = (SELECT * FROM pragma_schema_version)"""  # noqa: S608


def check() -> None:
    """Raises `DamageError`."""
    if connection.vendor != "sqlite":
        return
    with snapshot.one_moment():
        # The schema first, since the other tables are read by it.
        for table, digest in sorted(_standing().items(), key=lambda row: row[0] != _SCHEMA):
            if _digest(table) != digest:
                raise DamageError(f"{table} does not match its checksum")


def renew() -> None:
    """Of the tables written since the last time. No table waits while they are read."""
    if connection.vendor != "sqlite":
        return
    missing = sorted({_SCHEMA, *_tables()} - _standing().keys())
    if not missing:
        return
    # A blank row goes in first. A write removes it, and there is then nothing to fill in.
    turn = uuid4().hex
    with locks.writing(_LOCK), connection.cursor() as cursor:
        _install()
        cursor.executemany(
            f"REPLACE INTO {_SUMS} SELECT %s, schema_version, %s, NULL FROM pragma_schema_version",  # noqa: S608
            [(table, turn) for table in missing],
        )
    digests = [(_digest(table), table, turn) for table in missing]
    with locks.writing(_LOCK), connection.cursor() as cursor:
        fill_in = f"UPDATE {_SUMS} SET digest = %s WHERE name = %s AND turn = %s"  # noqa: S608
        cursor.executemany(fill_in, digests)


def _standing() -> dict[str, str]:
    if _SUMS not in connection.introspection.table_names():
        return {}
    with connection.cursor() as cursor:
        if _columns(_SUMS) != ["name", "schema", "turn", "digest"]:
            raise DamageError("the table of checksums is garbled")
        cursor.execute(_STANDING)
        return dict(cursor.fetchall())


def _tables() -> list[str]:
    """The log has its chain, and a stranger's wrong guess is worth no write."""
    left_out = (Event._meta.db_table, Attempt._meta.db_table)
    return [
        table
        for table in connection.introspection.table_names()
        if table.startswith((f"{schema.APP}_", "django_")) and table not in left_out
    ]


def _columns(table: str) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pragma_table_info(%s)", [table])
        return [name for (name,) in cursor.fetchall()]


def _install() -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            f"CREATE TABLE IF NOT EXISTS {_SUMS}"
            " (name TEXT PRIMARY KEY, schema INTEGER, turn TEXT, digest TEXT)"
        )
        for table in _tables():
            for action in ("insert", "update", "delete"):
                cursor.execute(
                    f"CREATE TRIGGER IF NOT EXISTS unseal_{table}_{action} AFTER {action}"  # noqa: S608
                    f" ON {table} BEGIN DELETE FROM {_SUMS} WHERE name = '{table}'; END"
                )


def _digest(table: str) -> str:
    """Of the values as stored, so that it is the same under any release of Django or Python."""
    total = hashlib.sha256()
    with connection.cursor() as cursor:
        if table == _SCHEMA:
            cursor.execute("SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY name")
        else:
            if not (names := _columns(table)):
                raise DamageError("a table is missing")
            # A plus sign keeps the driver from converting the column.
            columns = ", ".join(f'+"{name}"' for name in names)
            cursor.execute(f'SELECT {columns} FROM "{table}" ORDER BY rowid')  # noqa: S608
        while rows := cursor.fetchmany(1000):
            total.update(ascii(rows).encode())
    return total.hexdigest()
