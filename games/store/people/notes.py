"""Free text, stored apart from the events that refer to it."""

from collections.abc import Iterable

from games.store.people.models import Note
from games.store.people.text import tidy


def keep(text: str) -> int:
    """Stores the text, and returns the id that an event holds in its place."""
    return Note.objects.create(text=tidy(text)).pk


def texts(ids: Iterable[int]) -> dict[int, str]:
    """Each note as it reads today, in one query."""
    return dict(Note.objects.filter(pk__in=set(ids)).values_list("pk", "text"))
