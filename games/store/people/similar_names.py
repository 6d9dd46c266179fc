"""Finds the members whose name may be another spelling of a given one."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import fuzz, process

from games.store.people.models import Person
from games.store.people.names import split_name, without_epithet
from games.store.people.text import searchable

_LEAST_LIKENESS = 90  # of 100: about one letter in ten may differ
_MOST_OFFERED = 3


def alike(names: Iterable[str], people: Iterable[Person]) -> dict[str, list[Person]]:
    """For each name, the people who are or were called nearly that, the likest first."""
    known = _spellings(people)
    in_any_order = [" ".join(sorted(_words(spelling))) for spelling, _person in known]
    unspaced = ["".join(_words(spelling)) for spelling, _person in known]
    by_surname: defaultdict[str, list[tuple[str, Person]]] = defaultdict(list)
    for spelling, person in known:
        given, surname = _halves(spelling)
        by_surname[surname].append((given, person))

    def likest(name: str) -> list[Person]:
        words = _words(name)
        found = _nearest(" ".join(sorted(words)), in_any_order)
        for cut in range(len(words)):  # the surname may stand first
            found += _nearest("".join(words[cut:] + words[:cut]), unspaced)
        people = [known[index][1] for _likeness, index in sorted(found, reverse=True)]
        given, surname = _halves(name)
        people += [one for other, one in by_surname[surname] if _abbreviates(given, other)]
        return list(dict.fromkeys(people))[:_MOST_OFFERED]

    return {name: likest(name) for name in names}


def _spellings(people: Iterable[Person]) -> list[tuple[str, Person]]:
    """Today's, earlier ones, and those of the records that are joined to each."""
    by_id = {person.pk: person for person in people}
    joined = Person.objects.filter(joined_to__gt=0, erased=False)
    return [
        (name, by_id[member])
        for record in (*by_id.values(), *joined)
        if (member := record.joined_to_id or record.pk) in by_id
        for name in (record.name, *record.former_names)
    ]


def _nearest(spelling: str, others: list[str]) -> list[tuple[float, int]]:
    found = process.extract(
        spelling, others, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS, limit=None
    )
    return [(likeness, index) for _other, likeness, index in found]


def _words(name: str) -> list[str]:
    return searchable(without_epithet(name)) or [name]


def _halves(name: str) -> tuple[str, str]:
    given, surname = split_name(name)
    return "".join(searchable(given)), "".join(_words(surname))


def _abbreviates(one: str, other: str) -> bool:
    """Whether one given name is missing, or is only the other's initial."""
    short, long = sorted((one, other), key=len)
    return len(short) < 2 and long.startswith(short)
