"""The one lock that every write takes first."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import connection, transaction

# SQLite has one writer. Left to its own waiting, which polls, a thread can starve.
_sqlite_writer = threading.RLock()


@contextmanager
def writing(owner: UUID) -> Iterator[None]:
    """One transaction, under the lock of a tournament or of a friendly game. Re-entrant."""
    if connection.vendor == "postgresql":
        key = int.from_bytes(owner.bytes[8:], signed=True)
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [key])
            yield
    elif connection.in_atomic_block:
        # An open transaction is already the one writer, and queueing now could deadlock.
        with transaction.atomic():
            yield
    else:
        with _sqlite_writer, transaction.atomic():
            yield
