"""Fits words into a space. SVG does not wrap or shrink text, so their width is estimated."""

from functools import lru_cache
from typing import NamedTuple
from unicodedata import east_asian_width

_SMALLEST = 0.5  # Of the size asked for. Words that need less are cut.
_TWO_LINES = 2.25  # Their height, in ems.


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    size: float


def fit(words: str, size: float, width: float, height: float) -> Lettering:
    """On one line or on two, whichever can be larger."""

    def sized(lines: tuple[str, ...]) -> Lettering:
        most = size if len(lines) == 1 else min(size, height / _TWO_LINES)
        return Lettering(lines, min(most, width / max(*map(ems, lines), 1)))

    best = max(map(sized, [(words,), *_breaks(words)]), key=lambda one: one.size)
    least = _SMALLEST * size
    if best.size >= least:
        return best
    lines = best.lines if height >= _TWO_LINES * least else (words,)
    return Lettering(tuple(_cut(line, width / least) for line in lines), least)


@lru_cache(maxsize=4096)
def ems(words: str) -> float:
    """A little more than their width in the usual sans-serif faces."""
    return sum(map(_em, words))


def _em(letter: str) -> float:
    if letter in " iljtfrI/.,'’-()":
        return 0.31
    if letter in "mwMW…" or east_asian_width(letter) in "WF":
        return 0.9 if letter.isascii() else 1.1
    return 0.73 if letter.isupper() else 0.57


def _breaks(words: str) -> list[tuple[str, ...]]:
    """A pair breaks between its players."""
    separator = "/ " if "/ " in words else " "
    places = (at + len(separator) for at in range(len(words)) if words.startswith(separator, at))
    return [(words[:at].rstrip(), words[at:]) for at in places]


def _cut(line: str, room: float) -> str:
    if ems(line) <= room:
        return line
    while line and ems(f"{line}…") > room:
        line = line[:-1]
    return f"{line}…"
