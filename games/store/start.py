"""Checks the database, and brings it up to this release with a backup first."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.store.backups import backup_folder, recovery, schema
from games.store.careers import upkeep
from games.store.database import damage, server_lock
from games.store.database.outages import DamageError


class NewerDatabaseError(CommandError):
    pass


def prepare() -> None:
    with _one_host_at_a_time():
        with server_lock.shared():
            check()
            is_behind = _is_behind()
        with server_lock.alone() if is_behind else server_lock.shared():
            upgrade()
            if is_behind:  # or the first reader would wait for the whole archive
                with suppress(DamageError):  # the server's own check reports it
                    upkeep.catch_up()


def check() -> None:
    """Refuse a database that is damaged, or is new where there has been a club."""
    if problem := recovery.file_problem() or _loss():
        raise recovery.refusal(problem)
    _refuse_if_newer()


def check_prepared() -> None:
    """For a command that reads today's tables, and must not change them."""
    check()
    if _is_behind():
        raise CommandError("This release has not yet run on this database: start it once first.")


def upgrade() -> None:
    _refuse_if_newer()
    # Run even with nothing to apply, since it also puts back the log's triggers.
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def settle() -> None:
    """At a stop, move SQLite's journal into its file, so that a copy of the file is whole."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _loss() -> str | None:
    if not backup_folder.contents():
        return None
    if (file := damage.file()) and not file.exists():
        return "is missing"
    return None if schema.applied_migration() else "is empty"


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _refuse_if_newer() -> None:
    migration = schema.applied_migration()
    if migration and not schema.is_known(migration):
        raise NewerDatabaseError(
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
