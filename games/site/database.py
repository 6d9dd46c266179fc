"""Brings the database up to this release, with a backup first."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader


def prepare() -> None:
    with _one_host_at_a_time():
        loader = MigrationLoader(connection)
        if loader.applied_migrations.keys() - loader.disk_migrations.keys():
            raise CommandError(
                "A newer Arbitro has used this database: upgrade, or restore an older backup."
            )
        # Run even with nothing to apply, since it also puts back the log's triggers.
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def _one_host_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(0, 0)")
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(0, 0)")
