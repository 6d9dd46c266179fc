"""A season's table. It ranks people, since pairs change from one tournament to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Finisher(NamedTuple):
    people: Sequence[int]  # Substitutes share their entrant's place.
    place: int


@dataclass(frozen=True)
class SeasonRow:
    person: int
    place: int  # Level totals share it.
    total: int
    points: tuple[int | None, ...]  # In each tournament; None where the person did not play.


def season_table(
    tournaments: Sequence[Sequence[Finisher]], best: int | None = None
) -> list[SeasonRow]:
    """Last place earns a point, and each place above it one more. With `best`, only so many of a
    person's tournaments count."""
    earned = [_points(finishers) for finishers in tournaments]
    totals = {
        person: sum(sorted((points.get(person, 0) for points in earned), reverse=True)[:best])
        for person in set[int]().union(*earned)
    }
    first_with: dict[int, int] = {}
    rows = []
    for index, person in enumerate(sorted(totals, key=lambda person: (-totals[person], person))):
        place = first_with.setdefault(totals[person], index + 1)
        each = tuple(points.get(person) for points in earned)
        rows.append(SeasonRow(person, place, totals[person], each))
    return rows


def _points(finishers: Sequence[Finisher]) -> dict[int, int]:
    """Someone who played for two entrants keeps the better place. A shared first place has no
    winner, so it counts as second."""
    best_place = 2 if sum(finisher.place == 1 for finisher in finishers) > 1 else 1
    worst_first = sorted(finishers, key=lambda finisher: -finisher.place)
    return {
        person: len(finishers) + 1 - max(place, best_place)
        for people, place in worst_first
        for person in people
    }
