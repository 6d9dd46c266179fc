"""A rating's course, as the coordinates of a small line chart."""

from collections.abc import Sequence
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 48, 292, 12, 108
"""Within the `viewBox` of templates/careers/chart.html."""


class RatingChart(NamedTuple):
    line: str  # For a polyline.
    end: tuple[int, int]
    levels: dict[int, int]  # The highest and the lowest rating, each with its height.


def chart(ratings: Sequence[int]) -> RatingChart:
    """Of two ratings or more, evenly spaced."""
    low, high = min(ratings), max(ratings)

    def height(rating: int) -> int:
        share = (rating - low) / (high - low) if high > low else 0.5
        return round(BOTTOM - share * (BOTTOM - TOP))

    step = (RIGHT - LEFT) / (len(ratings) - 1)
    points = [(round(LEFT + step * index), height(rating)) for index, rating in enumerate(ratings)]
    line = " ".join(f"{x},{y}" for x, y in points)
    return RatingChart(line, points[-1], {level: height(level) for level in (high, low)})
