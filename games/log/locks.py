"""The one lock that every write takes first."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db import connection, transaction

from games import sql

# SQLite has one writer. Left to its own waiting, which polls, a thread can starve.
_sqlite_writer = threading.RLock()


@contextmanager
def writing(owner: UUID) -> Iterator[None]:
    """One transaction, under the lock of a tournament or of a friendly game. Re-entrant."""
    if connection.vendor == "postgresql":
        with transaction.atomic():
            sql.run_together([_taking(owner)])
            yield
    elif connection.in_atomic_block:
        # An open transaction is already the one writer, and queueing now could deadlock.
        with transaction.atomic():
            yield
    else:
        with _sqlite_writer, transaction.atomic():
            yield


def write_at_once(owner: UUID, statements: Sequence[sql.Statement]) -> list[int]:
    """`writing` for statements known in advance, so the lock never waits for Python to go on."""
    if connection.vendor == "postgresql":
        return sql.run_together([_taking(owner), *statements])[1:]
    with writing(owner):
        return sql.run_together(statements)


def _taking(owner: UUID) -> sql.Statement:
    key = int.from_bytes(owner.bytes[8:], signed=True)
    return sql.Statement("SELECT pg_advisory_xact_lock(%s)", [key])
