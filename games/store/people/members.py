"""The club's members: finding and renaming them, and recognising them in an entry list."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.store.log import notify
from games.store.people.models import Person
from games.store.people.names import by_surname, without_epithet
from games.store.people.text import searchable, words


class Recognition(NamedTuple):
    """Who one name in a list may be."""

    name: str
    candidates: tuple[Person, ...]
    repeated: bool  # the same list has this name again

    @property
    def status(self) -> Literal["known", "new", "ambiguous"]:
        if self.repeated or len(self.candidates) > 1:
            return "ambiguous"
        return "known" if self.candidates else "new"

    @property
    def person(self) -> Person | None:
        """The member, where there is no doubt."""
        return self.candidates[0] if self.status == "known" else None


def search(query: str = "") -> list[Person]:
    """The members whose names hold every word of the query, by surname.

    Filtered here because SQLite cannot ignore accents, and a club's list is small.
    """
    wanted = searchable(query)
    found = dict.fromkeys(
        member
        for name, member in _spellings()
        if all(word in "".join(searchable(name)) for word in wanted)
    )
    return list(found)


def rename(member: Person, name: str) -> None:
    member.rename(name)
    notify.changed(notify.EVERYTHING)


def namesake_of(member: Person) -> Person | None:
    """Another member who has this one's name, however it is spelt."""
    own = identity(member.name)
    others = (other for name, other in _spellings() if identity(name) == own and other != member)
    return next(others, None)


def recognise(entrants: Sequence[Sequence[str]]) -> list[list[Recognition]]:
    """Matches each entrant's names against the members, in one query.

    Case, accents, punctuation and the order of the words make no difference.
    """
    members: defaultdict[str, list[Person]] = defaultdict(list)
    for name, person in _spellings():
        # A bare "Mario Rossi" may mean "Mario Rossi (Bar Sport)" too.
        for spelling in {identity(name), identity(without_epithet(name))}:
            if person not in members[spelling]:
                members[spelling].append(person)
    uses = Counter(identity(name) for names in entrants for name in names)
    found = [
        [
            Recognition(name, tuple(members[identity(name)]), uses[identity(name)] > 1)
            for name in names
        ]
        for names in entrants
    ]
    return [[_unless_taken(one, uses) for one in entrant] for entrant in found]


def identity(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(sorted(words(name))) or name


def _spellings() -> list[tuple[str, Person]]:
    """Each name on record, by surname, with the member who stands for it."""
    records = Person.objects.filter(member=True).select_related("joined_to").order_by("pk")
    found = [(record.name, record.joined_to or record) for record in records]
    return sorted(found, key=lambda spelling: by_surname(spelling[1].name))


def _unless_taken(found: Recognition, uses: Counter[str]) -> Recognition:
    """Drops the candidates whom another line of the list names more exactly."""
    own = identity(found.name)
    free = [
        person
        for person in found.candidates
        if identity(person.name) == own or identity(person.name) not in uses
    ]
    return found._replace(candidates=tuple(free))
