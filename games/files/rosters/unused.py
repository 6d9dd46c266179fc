"""The typed words that a reading does not keep.

They are found by comparing the list with its reading, so no rule of the reader can hide one.
A list's numbering, and the "and" between two partners, are understood rather than lost.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from games.files.rosters import vocabulary
from games.files.rosters.roster import RosterEntrant, SheetRow
from games.store.people.text import tidy

_WORD = re.compile(r"[^\W_]+")
_NUMBER = re.compile("[0-9]{1,3}")


def by_line(rows: list[SheetRow], entrants: list[RosterEntrant]) -> dict[int, list[str]]:
    """Each line's runs of words that are dropped, or changed in more than their capitals."""
    owners = {line: one for one in entrants for line in (one.line, one.partners_line)}
    read = [row for row in rows if row.line in owners]
    numbers = _numbering(read)
    runs = {row.line: list(_runs(row, owners[row.line], numbers.get(row.line))) for row in read}
    runs |= {row.line: [tidy(row.text)] for row in rows if row.line not in owners}
    return {line: found for line, found in sorted(runs.items()) if any(found)}


def _numbering(rows: list[SheetRow]) -> dict[int, str]:
    """By line, each first word that is a number next to its neighbour's."""
    firsts = ((row.line, _WORD.search(row.text)) for row in rows)
    numbers = [(line, word[0]) for line, word in firsts if word and _NUMBER.fullmatch(word[0])]
    neighbours = (two for two in pairwise(numbers) if int(two[1][1]) == int(two[0][1]) + 1)
    return {line: number for two in neighbours for line, number in two}


def _runs(row: SheetRow, entrant: RosterEntrant, number: str | None) -> Iterator[str]:
    kept = _words_of(entrant)
    if number and not entrant.place:
        kept[number] += 1

    def is_kept(word: re.Match[str]) -> bool:
        kept[word[0].casefold()] -= 1
        return kept[word[0].casefold()] >= 0

    for cell in map(tidy, filter(None, row.cells)):
        for stays, run in groupby(_WORD.finditer(cell), is_kept):
            words = list(run)
            text = cell[words[0].start() : words[-1].end()]
            if not stays and text.casefold() not in vocabulary.AND:
                yield text


def _words_of(entrant: RosterEntrant) -> Counter[str]:
    details = (text for membership in entrant.memberships for text in membership)
    texts = [*entrant.names, entrant.team, *details, str(entrant.place or "")]
    return Counter(word.casefold() for word in _WORD.findall(" ".join(texts)))
