"""Plain SQL, for the few statements that every entry runs: the ORM costs more than they do."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from django.db import connection
from django.db.backends.utils import CursorWrapper

_prepared: WeakKeyDictionary[object, dict[str, str]] = WeakKeyDictionary()
"""For each connection to PostgreSQL, the statements that it has planned and how to call them."""


class Statement(NamedTuple):
    text: str
    values: Sequence[Any]


def rows(query: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(_planned(query, cursor), values)
        return list(cursor.fetchall())


def among(query: str, values: Collection[Any]) -> list[tuple[Any, ...]]:
    """The rows of a query that ends in `IN`, for these values."""
    if not values:
        return []
    with connection.cursor() as cursor:
        cursor.execute(f"{query} ({', '.join(['%s'] * len(values))})", [*values])
        return list(cursor.fetchall())


def run(statement: str, *values: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


def run_together(statements: Sequence[Statement]) -> list[int]:
    """How many rows each has touched. PostgreSQL gets them in one trip, as one transaction."""
    with connection.cursor() as cursor:
        if cursor.db.vendor != "postgresql":
            return [cursor.execute(*statement).rowcount for statement in statements]
        texts = (_planned(statement.text, cursor) for statement in statements)
        cursor.execute(";".join(texts), [value for each in statements for value in each.values])
        counts = [cursor.rowcount]
        while cursor.nextset():
            counts.append(cursor.rowcount)
        return counts


def _planned(text: str, cursor: CursorWrapper) -> str:
    """PostgreSQL takes longer to plan these than to run them, so a connection plans each once.

    psycopg can do that only for a statement that travels alone, and SQLite does it by itself.
    """
    if cursor.db.vendor != "postgresql":
        return text
    calls = _prepared.setdefault(cursor.db.connection, {})
    if text not in calls:
        name, numbers = f"arbitro_{len(calls)}", range(1, text.count("%s") + 1)
        with cursor.db.wrap_database_errors:
            cursor.cursor.execute(f"PREPARE {name} AS {text % tuple(f'${n}' for n in numbers)}")
        places = ", ".join("%s" for _ in numbers)
        calls[text] = f"EXECUTE {name}({places})" if places else f"EXECUTE {name}"
    return calls[text]
