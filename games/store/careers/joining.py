"""Joining two members who are one person, and parting them again. The log is never touched."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.store.log import notify
from games.store.people import joins
from games.store.people.models import Person
from games.store.tournaments import store
from games.store.tournaments.models import TournamentRow


def check(record: Person, member: Person) -> None:
    """Raises ValidationError, with the cause, if the two cannot be one person."""
    joined = joins.current()
    for row, people in _everyone_entered():
        if {record.pk, member.pk} <= set(joined.of(people)):
            cause = (
                _("Both played in “%(tournament)s” on %(day)s, so they are two people.")
                if row.finished
                else _(
                    "Both are entered in “%(tournament)s” on %(day)s. "
                    "If one was entered by mistake, take that one off its list first."
                )
            )
            raise ValidationError(cause % {"tournament": row, "day": date_format(row.day)})


def join(record: Person, member: Person) -> None:
    """`member` stands for both from here on. Call it inside `locks.writing`."""
    check(record, member)
    joins.records_of(record).update(joined_to=member)
    notify.changed(notify.EVERYTHING)


def part(record: Person) -> None:
    """It has its own name again, and the tournaments that were entered under it."""
    Person.objects.filter(pk=record.pk).update(joined_to=None)
    notify.changed(notify.EVERYTHING)


def _everyone_entered() -> Iterator[tuple[TournamentRow, list[int]]]:
    """In every tournament, whether it counts or not, since it may count again."""
    for row in TournamentRow.objects.select_related("name"):
        if row.finished:
            yield row, [person for people, _place in row.finishers for person in people]
        elif row.entrants:
            listed = store.load(row.id).entrants.values()
            yield row, [person for one in listed for person in (*one.players, *one.former_players)]
