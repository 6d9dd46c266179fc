"""Joining two members who are one person, and parting them again. The log is never touched."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.store.log import locks, notify
from games.store.people import joins
from games.store.people.models import Person
from games.store.tournaments import store
from games.store.tournaments.models import TournamentRow


def obstacle(one: Person, other: Person) -> str | None:
    """Why the two cannot be joined, if they cannot."""
    joined = joins.current()
    if joined[one.pk] == joined[other.pk]:
        return _("These two are one member already.")
    for person in (one, other):
        if member := person.joined_to:
            return _("%(name)s is joined to %(other)s.") % {"name": person, "other": member}
    for row, people in _everyone_entered():
        if {one.pk, other.pk} <= set(joined.of(people)):
            cause = (
                _("Both played in “%(tournament)s” on %(day)s, so they are two people.")
                if row.finished
                else _(
                    "Both are entered in “%(tournament)s” on %(day)s. "
                    "If one was entered by mistake, take that one off its list first."
                )
            )
            return cause % {"tournament": row, "day": date_format(row.day)}
    return None


def join(record: Person, member: Person) -> None:
    """`member` then stands for both. Raises ValidationError."""
    with locks.writing(joins.LOCK):
        if cause := obstacle(record, member):
            raise ValidationError(cause)
        joins.records_of(record).update(joined_to=member)
        notify.changed(notify.EVERYTHING)


def part(record: Person) -> None:
    """It has its own name again, and the tournaments that were entered under it."""
    Person.objects.filter(pk=record.pk).update(joined_to=None)
    notify.changed(notify.EVERYTHING)


def last_played(member: Person) -> TournamentRow | None:
    """What helps to tell two namesakes apart."""
    records = set(joins.records_of(member).values_list("pk", flat=True))
    return next((row for row, people in _everyone_entered() if records.intersection(people)), None)


def _everyone_entered() -> Iterator[tuple[TournamentRow, list[int]]]:
    """In every tournament, latest first. One that does not count today may count again."""
    for row in TournamentRow.objects.kept().select_related("name"):
        if row.finished and all(people for people, _place in row.finishers):
            yield row, [person for people, _place in row.finishers for person in people]
        else:
            tournament = store.load(row.id)
            listed = tournament.entrants.values()
            people = (person for one in listed for person in (*one.people, *one.former_players))
            yield row, [*people, *tournament.singles]
