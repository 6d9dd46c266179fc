"""Reading and changing a tournament's notice."""

from typing import Any
from uuid import UUID

from games.store.log import notify
from games.store.notices.models import Notice
from games.store.people.models import Note

TEXTS = ("place", "times", "prizes", "consolation_prize", "remarks")


def of(tournament_id: UUID) -> Notice:
    """Until the organiser writes one, a notice that says nothing and takes no sign-ups."""
    stored = Notice.objects.select_related(*TEXTS).filter(pk=tournament_id).first()
    return stored or Notice(tournament_id=tournament_id)


def text(notice: Notice, field: str) -> str:
    return str(getattr(notice, field) or "")


def change(tournament_id: UUID, **values: Any) -> None:
    """Call it under the tournament's lock."""
    notice = of(tournament_id)
    for field, value in values.items():
        if field not in TEXTS:
            setattr(notice, field, value)
        elif note := getattr(notice, field):
            Note.objects.filter(pk=note.pk).update(text=value)
        elif value:
            setattr(notice, field, Note.objects.create(text=value))
    notice.save()
    notify.changed(tournament_id)
