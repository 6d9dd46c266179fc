"""Finds what may be one person's name in free text. Only a reader can tell whether it is."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache

from games.store.people.names import is_particle, split_name
from games.store.people.text import fold, words

GAP = "[…]"  # stored in the text, so it belongs to no language

Span = tuple[int, int]

_SHORTEST_PART = 3
_JOINT = r"[\s'._-]*"


def finder(names: Collection[str], other_names: Iterable[str]) -> Callable[[str], list[Span]]:
    """A function that finds these names and their parts, whatever their case and accents.

    A part that stands in somebody else's full name is passed over.
    """
    own = {word for name in names for word in _words(name)}
    spellings = {spelling for name in names for spelling in _spellings(name)}
    spared = {
        spelling
        for other in other_names
        for spelling in _full_spellings(other)
        if len(spelling) > 1 and set(spelling) & own and not set(spelling) <= own
    }
    wordless = "".join(f"|{re.escape(_fold_in_place(name))}" for name in names if not _words(name))
    pattern = re.compile(
        rf"(?<![^\W\d_])(?:(?P<spared>{_any_of(spared)})|{_any_of(spellings)})(?![^\W\d_])"
        + wordless
    )

    @cache  # a regular's name is typed anew for each friendly game
    def find(text: str) -> list[Span]:
        matches = pattern.finditer(_fold_in_place(text))
        return [match.span() for match in matches if not match["spared"]]

    return find


def without(text: str, spans: Iterable[Span]) -> str:
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + GAP + text[end:]
    return text


def _spellings(name: str) -> set[tuple[str, ...]]:
    given, surname = split_name(name)
    parts = _words(f"{given} {surname}")
    telling = {(word,) for word in parts if len(word) >= _SHORTEST_PART and not is_particle(word)}
    return {*_full_spellings(name), _words(surname), *telling}


def _full_spellings(name: str) -> set[tuple[str, ...]]:
    given, surname = map(_words, split_name(name))
    return {_words(name), given + surname, surname + given}


def _any_of(spellings: set[tuple[str, ...]]) -> str:
    longest_first = sorted(filter(None, spellings), key=lambda spelling: (-len(spelling), spelling))
    return "|".join(_JOINT.join(spelling) for spelling in longest_first) or "(?!)"


def _words(text: str) -> tuple[str, ...]:
    return tuple(words(_fold_in_place(text)))


def _fold_in_place(text: str) -> str:
    """Folds letter for letter, so that a match has the same position in the original."""
    return "".join(fold(letter)[:1] or letter for letter in text)
