"""A season's table. It ranks people, since pairs change from one tournament to the next."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Finisher(NamedTuple):
    people: Sequence[int]  # Those who played for the entrant, who may be nobody.
    place: int


@dataclass(frozen=True)
class SeasonRow:
    person: int
    place: int | None  # Level totals share it. None: too few tournaments for a place.
    total: int
    points: tuple[int | None, ...]  # In each tournament; None where the person did not play.

    @property
    def results(self) -> list[tuple[int, int]]:
        """The index of each tournament that the person played, with its points."""
        return [(index, points) for index, points in enumerate(self.points) if points is not None]


def season_table(
    tournaments: Sequence[Sequence[Finisher]],
    best: int | None = None,
    by_place: Sequence[int] = (),
    least: int | None = None,
) -> list[SeasonRow]:
    """With `best`, only so many of a person's tournaments count. Whoever has played fewer than
    `least` comes after the rest, without a place."""
    earned = [_points(finishers, by_place) for finishers in tournaments]
    scores = {
        person: sorted((points[person] for points in earned if person in points), reverse=True)
        for person in set[int]().union(*earned)
    }
    totals = {person: sum(each[:best]) for person, each in scores.items()}
    short = {person for person, each in scores.items() if len(each) < (least or 0)}
    order = sorted(totals, key=lambda person: (person in short, -totals[person], person))
    first_with: dict[int, int] = {}
    rows = []
    for index, person in enumerate(order):
        place = None if person in short else first_with.setdefault(totals[person], index + 1)
        each = tuple(points.get(person) for points in earned)
        rows.append(SeasonRow(person, place, totals[person], each))
    return rows


def best_places(finishers: Sequence[Finisher]) -> dict[int, int]:
    """Each person's place. Someone who played for two entrants keeps the better."""
    worst_first = sorted(finishers, key=lambda finisher: -finisher.place)
    return {person: place for people, place in worst_first for person in people}


def champions(finishers: Sequence[Finisher]) -> Sequence[int]:
    """Nobody, if first place is shared."""
    first = [people for people, place in finishers if place == 1]
    return first[0] if len(first) == 1 else ()


def _points(finishers: Sequence[Finisher], by_place: Sequence[int]) -> dict[int, int]:
    """Places beyond the scale earn its last number. Without a scale, the last who played earn a
    point, and each above them one more. A shared first place has no winner: it counts as second."""
    field = sorted(place for people, place in finishers if people)
    scale = by_place or range(len(field), 0, -1)
    highest = 1 if champions(finishers) else 2

    def earned(place: int) -> int:
        counted = place if by_place else bisect_left(field, place) + 1
        return scale[min(max(counted, highest), len(scale)) - 1]

    return {person: earned(place) for person, place in best_places(finishers).items()}
