"""Finds one person's name in free text, and takes it out."""

import re
from collections.abc import Callable, Iterable

from games.people.names import is_particle, split_name
from games.people.text import fold, words

GAP = "[…]"  # stored in the text, so it belongs to no language

_SHORTEST_PART = 3
_JOINT = r"[\s'._-]*"


def remover(name: str, other_names: Iterable[str]) -> Callable[[str], str]:
    """A function that takes this name out of a text, whatever its case and accents.

    The surname always goes, unless it stands in somebody else's full name. A first name alone
    goes only if nobody else has it, since only then does it point at this person.
    """
    own = _words(name)
    others = {other for other in other_names if set(_words(other)) & set(own)}
    shared = {word for other in others for word in _words(other)}
    spellings = {*_full_spellings(name), _words(split_name(name)[1])}
    spellings |= {
        (word,)
        for word in _words(" ".join(split_name(name)))
        if word not in shared and len(word) >= _SHORTEST_PART and not is_particle(word)
    }
    spared = {
        spelling
        for other in others
        for spelling in _full_spellings(other)
        if not set(spelling) <= set(own) and len(spelling) > 1
    }
    pattern = re.compile(
        rf"(?<![^\W\d_])(?:(?P<spared>{_any_of(spared)})|{_any_of(spellings)})(?![^\W\d_])"
    )

    def remove(text: str) -> str:
        for mention in reversed(list(pattern.finditer(_fold_in_place(text)))):
            if not mention["spared"]:
                text = text[: mention.start()] + GAP + text[mention.end() :]
        return text.replace(name, GAP) if not own else text

    return remove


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
