"""How a name is accepted, shortened, sorted and looked up."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from django.core.exceptions import ValidationError
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from games.store.people.models import LONGEST_NAME, Person
from games.store.people.text import fold, tidy

_PARTICLE = re.compile(
    r"d[aeiu']|de[ilnrs']|degli|dal|dos|d[ae]ll[aeo']?|l[aeio]|el|saint|san|v[ao]n"
)
# What clubs add to tell namesakes apart: "Mario Rossi (Bar Sport)", "Mario Rossi jr".
_EPITHET = re.compile(r" (\(.*\)|[js]r\.?|junior|senior|ml\.|st\.|\d+)$", re.IGNORECASE)
_NAMES = Person.objects.values_list("pk", Coalesce("joined_to__name", "name"), "erased")


def clean_name(text: str) -> str:
    """The name as it is stored. Raises ValidationError if it is empty or too long."""
    name = tidy(text)
    if not name:
        raise ValidationError(_("Enter a name."), code="required")
    if len(name) > LONGEST_NAME:
        raise ValidationError(
            _("This name is too long: the limit is %(limit)d characters."),
            code="max_length",
            params={"limit": LONGEST_NAME},
        )
    return name


def without_epithet(full_name: str) -> str:
    return _EPITHET.sub("", full_name)


def is_particle(word: str) -> bool:
    return bool(_PARTICLE.fullmatch(fold(word)))


def split_name(full_name: str) -> tuple[str, str]:
    """The given names and the surname, which is the last word with any particles before it."""
    parts = without_epithet(full_name).split()
    start = max(len(parts) - 1, 0)
    if len(parts) > 1 and len(parts[-1].rstrip(".")) == 1:
        return "", " ".join(parts)  # an initial alone would name nobody: "Anna B."
    while start > 0 and is_particle(parts[start - 1]):
        start -= 1
    return " ".join(parts[:start]), " ".join(parts[start:])


def surname(full_name: str) -> str:
    """The surname of "Luca De Santis" is "De Santis"; a single word is its own."""
    return split_name(full_name)[1]


def by_surname(full_name: str) -> tuple[str, str]:
    """A sort key for lists of names."""
    return fold(surname(full_name)), fold(full_name)


def as_typed(names: Iterable[str]) -> list[str]:
    """What friends are called. "Maria Grazia" has no surname in it, and no rule could know."""
    return _numbered(list(names))


def short_names(full_names: Iterable[str]) -> list[str]:
    """Surnames, each lengthened until it is distinct: "Rossi", "M. Rossi", "Mario Rossi"."""
    return list(_short_names(tuple(full_names)))


# Each entry asks for its table's names again, and each live screen for its tournament's.
@lru_cache(maxsize=512)
def _short_names(names: tuple[str, ...]) -> list[str]:
    short = [surname(name) for name in names]
    for lengthen in (_with_initial, str):
        uses = Counter(map(fold, short))
        short = [
            lengthen(name) if uses[fold(shown)] > 1 else shown
            for name, shown in zip(names, short, strict=True)
        ]
    return _numbered(short)


def names_of(ids: Iterable[int]) -> dict[int, str]:
    """Each person's name as it reads today, in one query. A cache could show the wrong players."""
    rows = _NAMES.filter(pk__in=set(ids))
    return {pk: _("(erased)") if erased else name for pk, name, erased in rows}


def names_at_a_table(players: tuple[int, ...]) -> tuple[str, ...]:
    names = names_of(players)
    return tuple(names[person] for person in players)


def _with_initial(full_name: str) -> str:
    given, last = split_name(full_name)
    return f"{given[0]}. {last}" if given else full_name


def _numbered(names: list[str]) -> list[str]:
    uses = Counter(map(fold, names))
    taken = set(uses)
    distinct = []
    for name in names:
        shown, number = name, 0
        while uses[fold(name)] > 1 and fold(shown) in taken:
            number += 1
            shown = f"{name} {number}"
        taken.add(fold(shown))
        distinct.append(shown)
    return distinct
