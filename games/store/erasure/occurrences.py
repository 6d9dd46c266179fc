"""Every place outside a member's own record where the name may stand."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from typing import Literal

from games.store.access.models import Club, Key
from games.store.erasure import mentions
from games.store.erasure.mentions import Span
from games.store.games.models import GameRow
from games.store.games.sittings import SittingNote
from games.store.log.models import Event
from games.store.notices import sign_ups
from games.store.notices.models import SignUp
from games.store.people import joins
from games.store.people.models import Note, Person
from games.store.people.names import names_of
from games.store.tournaments.models import Season, TournamentRow

TextKind = Literal["tournament", "season", "note", "key", "club"]


@dataclass(frozen=True)
class Guest:
    """A name typed for a friendly game, with what helps to tell who it was."""

    id: int
    name: str
    day: datetime | None
    company: tuple[str, ...]

    @property
    def token(self) -> str:
        return _token(self.id, self.name)


@dataclass(frozen=True)
class NamedSignUp:
    """It bears the name, but the desk has not accepted it as this member's."""

    sign_up: SignUp

    @property
    def token(self) -> str:
        return _token(self.sign_up.pk, self.sign_up.names)


@dataclass(frozen=True)
class MentionInText:
    """Some words of one text. A reason is stored again where it is booked, hence several rows."""

    place: TextKind
    rows: tuple[int, ...]
    text: str
    span: Span

    @property
    def token(self) -> str:
        return _token(self.place, self.rows, self.text, self.span)

    @property
    def parts(self) -> tuple[str, str, str]:
        start, end = self.span
        return self.text[:start], self.text[start:end], self.text[end:]


@dataclass(frozen=True)
class Occurrences:
    """A token names one occurrence exactly as it reads, so a tick never passes to another."""

    records: list[Person]  # The member's own, and those joined to it.
    own_sign_ups: list[SignUp]  # Accepted as one of these records.
    named_sign_ups: list[NamedSignUp]
    guests: list[Guest]
    mentions: list[MentionInText]

    @property
    def token(self) -> str:
        names = [(record.pk, record.name) for record in self.records]
        own = [one.pk for one in self.own_sign_ups]
        asked = self.named_sign_ups + self.guests + self.mentions
        return _token(names, own, [each.token for each in asked])


def of(member: Person) -> Occurrences:
    records = joins.records_of(member).order_by("pk")
    others = Person.objects.filter(member=True).exclude(pk__in=records)
    names = [name for record in records for name in (record.name, *record.former_names)]
    find = mentions.finder(names, others.values_list("name", flat=True))
    ids, own, named = {record.pk for record in records}, [], []
    for one in sign_ups.kept().select_related("tournament__name"):
        if ids.intersection(one.people):
            own.append(one)
        elif any(map(find, one.names)):
            named.append(NamedSignUp(one))
    return Occurrences(list(records), own, named, _guests(find), _mentions(find))


def _guests(find: Callable[[str], list[Span]]) -> list[Guest]:
    typed = Person.objects.filter(member=False, erased=False).order_by("name", "pk")
    found = {
        pk: ", ".join(filter(None, [name, *former]))
        for pk, name, former in typed.values_list("pk", "name", "former_names")
        if any(map(find, [name, *former]))
    }
    tables = {
        person: (day, [other for other in sorted(players) if other != person])
        for day, players in (_friendly_tables() if found else ())
        for person in found.keys() & players
    }
    names = names_of(other for _day, company in tables.values() for other in company)
    guests = []
    for pk, name in found.items():
        day, company = tables.get(pk, (None, []))
        guests.append(Guest(pk, name, day, tuple(filter(None, map(names.get, company)))))
    return guests


def _friendly_tables() -> Iterator[tuple[datetime, tuple[int, ...]]]:
    friendly = GameRow.objects.filter(tournament_id=None).values("id")
    firsts = Event.objects.filter(stream__in=friendly, number=0).order_by("at")
    for at, body in firsts.values_list("at", "body"):
        yield datetime.fromisoformat(at), SittingNote.of(json.loads(body)).company


def _mentions(find: Callable[[str], list[Span]]) -> list[MentionInText]:
    rows: defaultdict[tuple[TextKind, str], list[int]] = defaultdict(list)
    for place, pk, text in _texts():
        rows[place, text].append(pk)
    return [
        MentionInText(place, tuple(sorted(pks)), text, span)
        for (place, text), pks in sorted(rows.items())
        for span in find(text)
    ]


def _texts() -> Iterator[tuple[TextKind, int, str]]:
    titles: dict[int, TextKind] = {
        **dict.fromkeys(TournamentRow.objects.values_list("name", flat=True), "tournament"),
        **dict.fromkeys(Season.objects.values_list("name", flat=True), "season"),
    }
    # A sign-up's names go only with the whole of it.
    signed = {pk for names in SignUp.objects.values_list("player", "partner") for pk in names}
    for pk, text in Note.objects.values_list("pk", "text"):
        if pk not in signed:
            yield titles.get(pk, "note"), pk, text
    for pk, label in Key.objects.exclude(label="").values_list("pk", "label"):
        yield "key", pk, label
    for pk, name in Club.objects.values_list("pk", "name"):
        yield "club", pk, name


def _token(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:16]
