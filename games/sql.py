"""Plain SQL, for the few statements that every entry runs: the ORM costs more than they do."""

from collections.abc import Collection
from typing import Any

from django.db import connection


def rows(query: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def run(statement: str, *values: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


def among(query: str, values: Collection[Any]) -> list[tuple[Any, ...]]:
    """The rows of a query that ends in `IN`, for these values."""
    return rows(f"{query} ({', '.join(['%s'] * len(values))})", *values) if values else []
