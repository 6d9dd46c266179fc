"""A game outside any tournament, which needs no account."""

from collections.abc import Sequence

from games.people.models import Person
from games.people.names import clean_name
from games.tables import store
from games.tables.store import StoredGame
from scoring.table import Table


def start_game(table: Table, names: Sequence[str], *, actor: str) -> StoredGame:
    """Call it inside `locks.writing`. Raises ValidationError for a name that cannot be kept."""
    people = Person.objects.bulk_create(Person(name=clean_name(name)) for name in names)
    return store.create_game(table, [person.pk for person in people], actor=actor)
