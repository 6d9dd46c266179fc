"""The typed words that a reading does not keep.

They are found by comparing the list with its reading, so no rule of the reader can hide one.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from games.files.rosters.roster import RosterEntrant, SheetRow
from games.store.people.text import tidy

_WORD = re.compile(r"[^\W_]+")


def by_line(rows: list[SheetRow], entrants: list[RosterEntrant]) -> dict[int, list[str]]:
    """Each line's runs of words that are dropped, or changed in more than their capitals."""
    owners = {line: one for one in entrants for line in (one.line, one.partners_line)}
    runs = {row.line: list(_runs(row, owners[row.line])) for row in rows if row.line in owners}
    runs |= {row.line: [tidy(row.text)] for row in rows if row.line not in owners}
    return {line: found for line, found in sorted(runs.items()) if any(found)}


def _runs(row: SheetRow, entrant: RosterEntrant) -> Iterator[str]:
    kept = _words_of(entrant)

    def is_kept(word: re.Match[str]) -> bool:
        kept[word[0].casefold()] -= 1
        return kept[word[0].casefold()] >= 0

    for cell in map(tidy, filter(None, row.cells)):
        for stays, run in groupby(_WORD.finditer(cell), is_kept):
            words = list(run)
            if not stays:
                yield cell[words[0].start() : words[-1].end()]


def _words_of(entrant: RosterEntrant) -> Counter[str]:
    details = (text for membership in entrant.memberships for text in membership)
    texts = [*entrant.names, entrant.team, *details, str(entrant.place or "")]
    return Counter(word.casefold() for word in _WORD.findall(" ".join(texts)))
