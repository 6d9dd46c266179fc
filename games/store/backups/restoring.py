"""Replaces the database's contents with a backup's, in one transaction."""

import secrets
from collections.abc import Iterable
from typing import Literal

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Max, Model

from games.store.access.models import Club
from games.store.access.roles import Role
from games.store.backups import recovery, schema
from games.store.backups.opening import Backup, BadBackup
from games.store.backups.removals import Row
from games.store.log import triggers
from games.store.log.models import Event
from games.store.people import joins
from games.store.people.models import Person

_LEAP = 1_000_000


class Occupied(Exception):
    """Somebody has begun to play, so nothing was restored."""


def holds_a_club() -> bool:
    """False for a database that was only started once."""
    return holds_play() or Club.objects.exclude(password="").exists()


def holds_play() -> bool:
    return Event.objects.exists() or Person.objects.exists()


def restore(backup: Backup, *, only_if_unplayed: bool = False) -> None:
    """Build the tables as they were, fill them, then upgrade them like any old database."""
    removed = backup.removals_since()
    try:
        # SQLite changes tables only with its checks off, which it cannot do in a transaction.
        with connection.constraint_checks_disabled(), transaction.atomic():
            if only_if_unplayed:
                _refuse_if_played()
            _drop_tables()
            MigrationExecutor(connection).migrate([(schema.APP, backup.migration)])
            # A migration leaves a new foreign key immediate, and a row may name a later one.
            _set_constraints("DEFERRED")
            for model in backup.models:
                _fill(model, removed.applied(model._meta.db_table, backup.rows(model), backup.made))
            connection.check_constraints()
            _continue_numbering(backup.models)
            # PostgreSQL alters no table whose rows an earlier migration has left to be checked.
            _set_constraints("IMMEDIATE")
            executor = MigrationExecutor(connection)
            executor.migrate(executor.loader.graph.leaf_nodes())
            _set_constraints("DEFERRED")
            _skip_lost_ids(executor.loader.project_state().apps)
            joins.part_the_half_erased()
            triggers.install()
    except (DataError, IntegrityError) as error:
        raise BadBackup(f"{backup.path} is damaged: {error}".splitlines()[0]) from error
    recovery.withdraw_report()


def _refuse_if_played() -> None:
    """Under a running server, with its writers shut out. On SQLite the transaction does that."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {Person._meta.db_table}, {Event._meta.db_table}")
    if holds_play():
        raise Occupied


def _drop_tables() -> None:
    cascade = "CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            if table.startswith(f"{schema.APP}_"):
                cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} {cascade}")
    recorder = MigrationRecorder(connection)
    recorder.ensure_schema()
    recorder.migration_qs.filter(app=schema.APP).delete()


def _set_constraints(when: Literal["DEFERRED", "IMMEDIATE"]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET CONSTRAINTS ALL {when}")


def _fill(model: type[Model], rows: Iterable[Row]) -> None:
    # Plain SQL, because the ORM would stamp each `auto_now` field with today's time.
    fields = schema.fields_of(model)
    table = connection.ops.quote_name(model._meta.db_table)
    columns = ", ".join(map(connection.ops.quote_name, fields))
    places = ", ".join(["%s"] * len(fields))
    values = [
        [field.get_db_prep_save(row[column], connection) for column, field in fields.items()]
        for row in rows
    ]
    insert = f"INSERT INTO {table} ({columns}) VALUES ({places})"  # noqa: S608
    with connection.cursor() as cursor:
        cursor.executemany(insert, values)


def _skip_lost_ids(apps: Apps) -> None:
    """An id given out after the backup must never mean somebody else: a removal may name it.

    The leap is random, since the club may also have gone on from this backup on another computer.
    """
    for name, required in {"Person": {}, "Note": {}, "Key": {"role": Role.STRANGER}}.items():
        model = apps.get_model(schema.APP, name)
        last = model._base_manager.aggregate(last=Max("pk"))["last"] or 0
        marker = model(pk=last + _LEAP + secrets.randbelow(9 * _LEAP), **required)
        marker.save()
        _continue_numbering([model])
        marker.delete()


def _continue_numbering(models: list[type[Model]]) -> None:
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
