"""Brings the database up to this release, with a backup first."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import connection

from games.backups import schema


def prepare() -> None:
    with _one_host_at_a_time():
        refuse_if_newer()
        # Run even with nothing to apply, since it also puts back the log's triggers.
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def refuse_if_newer() -> None:
    migration = schema.applied_migration()
    if migration and not schema.is_known(migration):
        raise CommandError(
            "A newer Arbitro has used this database:"
            " upgrade, or restore an older backup into an empty data folder."
        )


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
