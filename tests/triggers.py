"""Lifts the log's triggers, to empty the database or to stage tampering."""

from django.db import connection

_LIFT = {
    "sqlite": [f"DROP TRIGGER IF EXISTS event_refuses_{action}" for action in ("update", "delete")],
    "postgresql": ["DROP TRIGGER IF EXISTS event_refuses_change ON games_event"],
}


def lift():
    with connection.cursor() as cursor:
        for statement in _LIFT[connection.vendor]:
            cursor.execute(statement)
