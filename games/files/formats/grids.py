"""A titled table of cells, which a workbook, a CSV file and a PDF can each hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from django.utils import timezone
from django.utils.formats import date_format

from games.words.cards import points

FORMAT = 1
"""The version of the exports' layout. A game record has its own."""


@dataclass(frozen=True)
class Points:
    """A score that may have thirds."""

    thirds: int

    def __str__(self) -> str:
        return points(self.thirds)


Cell = str | int | Points | datetime | date | None


@dataclass(frozen=True)
class Grid:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def in_words(cell: Cell) -> str:
    match cell:
        case None:
            return ""
        case datetime():
            return f"{timezone.localtime(cell):%Y-%m-%d %H:%M}"
        case date():
            return date_format(cell)
        case int():
            return str(cell).replace("-", "−")
    return str(cell)


def dotted(*parts: object) -> str:
    """As in "Friday cup · Round 2 · Table 5", without the parts that are missing."""
    return " · ".join(str(part) for part in parts if part)
