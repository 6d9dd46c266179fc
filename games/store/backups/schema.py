"""The tables as a given migration left them.

A backup is taken before an upgrade and restored after one, so today's models may not fit it.
"""

from functools import cache

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

APP = "games"


def applied_migration() -> str | None:
    """The last migration that this database has had; None if it is new."""
    applied = MigrationLoader(connection).applied_migrations
    return max((name for app, name in applied if app == APP), default=None)


def is_known(migration: str) -> bool:
    return (APP, migration) in MigrationLoader(None).disk_migrations


@cache
def models_at(migration: str) -> list[type[Model]]:
    apps = MigrationLoader(None).project_state((APP, migration)).apps
    return sorted(apps.get_models(include_auto_created=True), key=lambda m: m._meta.db_table)


def fields_of(model: type[Model]) -> "dict[str, Field[object, object]]":
    """The stored fields, by column."""
    fields = model._meta.fields
    return {field.column: field for field in fields if field.column and not field.generated}
