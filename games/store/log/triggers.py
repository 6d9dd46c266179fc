"""Database triggers that refuse to change or remove an event."""

from typing import Any

from django.db import connection

_REFUSAL = "the log is append-only"

_INSTALL = {
    "sqlite": [
        f"CREATE TRIGGER IF NOT EXISTS event_refuses_{action} BEFORE {action} ON games_event"
        f" BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
        for action in ("update", "delete")
    ],
    "postgresql": [
        f"""CREATE OR REPLACE FUNCTION event_refuses_change() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{_REFUSAL}'; END $$""",
        """CREATE OR REPLACE TRIGGER event_refuses_change BEFORE UPDATE OR DELETE OR TRUNCATE
        ON games_event FOR EACH STATEMENT EXECUTE FUNCTION event_refuses_change()""",
    ],
}


def install(**signal: Any) -> None:
    """Runs after every migrate, since SQLite drops triggers silently when it rebuilds a table."""
    if "games_event" in connection.introspection.table_names():
        with connection.cursor() as cursor:
            for statement in _INSTALL[connection.vendor]:
                cursor.execute(statement)
