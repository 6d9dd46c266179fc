"""Reads the whole database as it stood at one moment, while play goes on."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection
from django.db.models import Model

from games.store.access.models import Attempt
from games.store.log.models import Event

_BEGIN_READING = {
    # Not `atomic`, which on SQLite takes the write lock and would hold up every table.
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
}


@contextmanager
def one_moment() -> Iterator[None]:
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN_READING[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def digest(models: list[type[Model]]) -> str:
    """Differs after any change to the club, whichever code or process made it."""
    total = hashlib.sha256()
    for model in models:
        table, rows = model._meta.db_table, model._base_manager
        total.update(table.encode())
        if table == Event._meta.db_table:  # it only grows
            total.update(str(rows.count()).encode())
        elif table != Attempt._meta.db_table:  # a stranger's wrong guess is no change
            with connection.cursor() as cursor:  # the ORM's conversions would take most of the time
                cursor.execute(*rows.order_by("pk").values_list().query.sql_with_params())
                total.update(repr(cursor.fetchall()).encode())
    return total.hexdigest()
