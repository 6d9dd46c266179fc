"""Finds the members whose name may be another spelling of a given one."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process

from games.store.people.models import Person
from games.store.people.names import without_epithet
from games.store.people.text import words

_LEAST_LIKENESS = 90  # of 100: about one letter in ten may differ
_MOST_OFFERED = 3


def alike(names: Iterable[str], people: Iterable[Person]) -> dict[str, list[Person]]:
    """For each name, the people who are called nearly or exactly that, the likest first."""
    spellings = {person: _plain(person.name) for person in people}

    def likest(name: str) -> list[Person]:
        found = process.extract(
            _plain(name),
            spellings,
            scorer=fuzz.ratio,
            score_cutoff=_LEAST_LIKENESS,
            limit=_MOST_OFFERED,
        )
        return [person for _spelling, _likeness, person in found]

    return {name: likest(name) for name in names}


def _plain(name: str) -> str:
    """People without an đ on their keyboard type either d or dj."""
    return " ".join(sorted(words(without_epithet(name)))).replace("dj", "d") or name
