"""Asking which member a name means, with enough about each to tell them apart."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.store.people import joins
from games.store.people.members import Recognition
from games.store.people.models import Person
from games.store.people.names import names_of
from games.store.tournaments.models import TournamentRow

NEW = "new"
TOURNAMENTS_SEARCHED = 50


def describe(people: Iterable[Person]) -> dict[int, str]:
    """Each member's name, with the last tournament that they finished and with whom."""
    names = {person.pk: person.name for person in people}
    if not names:
        return {}
    last: dict[int, tuple[TournamentRow, list[int]]] = {}
    joined = joins.current()
    finished = TournamentRow.objects.filter(finished=True).select_related("name")
    for row in finished[:TOURNAMENTS_SEARCHED]:
        for players, _place in row.finishers_as(joined):
            for person in names.keys() & set(players):
                last.setdefault(person, (row, [other for other in players if other != person]))
    partners = names_of(others[0] for _row, others in last.values() if others)

    def line(person: int) -> str:
        facts = {"name": names[person], "number": person}
        if person not in last:
            return _("%(name)s, member no. %(number)d") % facts
        row, others = last[person]
        facts |= {"tournament": str(row), "partner": partners[others[0]] if others else ""}
        if others:
            return _("%(name)s, who played with %(partner)s in “%(tournament)s”") % facts
        return _("%(name)s, who played in “%(tournament)s”") % facts

    return {person: line(person) for person in names}


def choices(candidates: Iterable[Person], described: dict[int, str]) -> dict[str, str]:
    members = {str(person.pk): described[person.pk] for person in candidates}
    return {**members, NEW: _("A new member")}


def why_asked(found: Recognition, *, any_free: bool) -> str:
    """For a name that has candidates, or near matches, or is repeated. Empty if it is not asked."""
    if found.candidates and not any_free:
        return _("Someone with this name is already playing in this tournament.")
    if found.repeated:
        return _("This name is on the list more than once.")
    if not found.candidates and any_free:
        return _("A member has nearly the same name.")
    if not found.candidates:
        return _("Someone with nearly this name is already playing in this tournament.")
    return _("Several members have this name.") if len(found.candidates) > 1 else ""


def person_for(answer: str, name: str) -> int:
    """The member who was chosen, or a new one."""
    return Person.objects.create(name=name, member=True).pk if answer == NEW else int(answer)
