"""Records that turned out to be one person. The log keeps each one's own id."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import F, Q, QuerySet

from games.store.people.models import Person

LOCK = UUID(int=0x101A5)
"""Taken last, both to join two members and to enter one, so that neither passes the other."""


class Joins(dict[int, int]):
    """For any person's id, the id of the member who stands for it."""

    def __missing__(self, person: int) -> int:
        return person

    def of(self, people: Iterable[int]) -> list[int]:
        return list(dict.fromkeys(self[person] for person in people))


def current() -> Joins:
    # A range can use the index, where "is not null" has SQLite read every friendly game's names.
    pairs = Person.objects.filter(joined_to__gt=0).values_list("pk", "joined_to")
    return Joins({record: member for record, member in pairs if member})


def records_of(member: Person) -> QuerySet[Person]:
    """The member's own record, and those joined to it."""
    return Person.objects.filter(Q(pk=member.pk) | Q(joined_to=member))


def part_the_half_erased() -> None:
    """A backup may join two who were parted later, and of whom only one was then erased."""
    joined = Person.objects.filter(joined_to__isnull=False)
    joined.exclude(erased=F("joined_to__erased")).update(joined_to=None)
