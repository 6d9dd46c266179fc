"""A member's club and card number. Joined records share them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db.models import F, Q

from games.store.log import notify
from games.store.people import joins
from games.store.people.models import Person
from games.store.people.text import words


class Membership(NamedTuple):
    club: str = ""
    card_number: str = ""


def of(people: Iterable[int]) -> dict[int, Membership]:
    """Each person's. What a member lacks comes from the records that are joined to it."""
    joined = joins.current()
    members = {person: joined[person] for person in people}
    wanted = set(members.values())
    records = Person.objects.filter(Q(pk__in=wanted) | Q(joined_to__in=wanted))
    own_first = records.order_by(F("joined_to").asc(nulls_first=True), "pk")
    found = dict.fromkeys(wanted, Membership())
    for record, club, number in own_first.values_list("pk", "club", "card_number"):
        known = found[joined[record]]
        found[joined[record]] = Membership(known.club or club, known.card_number or number)
    return {person: found[member] for person, member in members.items()}


def clubs_of(people: Iterable[int]) -> dict[int, str]:
    """The club of each person who has one. Unlike the card number, it may be shown in public."""
    return {person: one.club for person, one in of(people).items() if one.club}


def card_numbers() -> dict[int, str]:
    """Of every member who has one, as `plain` gives it."""
    holders = joins.current().of(
        Person.objects.exclude(card_number="").values_list("pk", flat=True)
    )
    return {
        member: number for member, one in of(holders).items() if (number := plain(one.card_number))
    }


def plain(card_number: str) -> str:
    """For comparing. A spreadsheet drops the noughts before a number."""
    return "".join(words(card_number)).lstrip("0")


def bring(listed: Mapping[int, Membership], *, replaces: bool) -> None:
    """From a list, in which an empty cell says nothing."""
    known = of(person for person, one in listed.items() if any(one))
    for person, old in known.items():
        first, second = (listed[person], old) if replaces else (old, listed[person])
        new = Membership(first.club or second.club, first.card_number or second.card_number)
        if new != old:
            Person.objects.filter(pk=person).update(**new._asdict())
    if known:
        notify.changed(notify.EVERYTHING)


def change(member: Person, wanted: Membership) -> None:
    """Joined records keep theirs for a later parting, unless it is being taken away."""
    before = of([member.pk])[member.pk]
    for field, old, new in zip(Membership._fields, before, wanted, strict=True):
        if new != old:
            records = Person.objects.filter(pk=member.pk) if new else joins.records_of(member)
            records.update(**{field: new})
    if wanted.club != before.club:
        notify.changed(notify.EVERYTHING)
