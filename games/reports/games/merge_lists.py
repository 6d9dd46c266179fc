"""Where two phones have parted: what the game gained, and what one phone has not sent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from games.reports.games.history import Sent
from games.reports.games.json_lines import Lines, changes_of, lines_after, lines_written
from games.store.access.roles import Role
from scoring.corrections import check_line_exists
from scoring.fields import Json


class Unsent(NamedTuple):
    entry: Json
    age: int
    """Seconds since its tap."""


@dataclass(frozen=True)
class Candidate:
    """One line of either list, as that side's own corrections left it."""

    number: int
    is_stored: bool
    entry: Json | None
    age: int
    by_referee: bool = False
    change: Json | None = None
    """Set if it concerns the part of the game that both had seen, which fixes its place."""
    was: Json | None = None
    """What both had seen under this number."""

    @property
    def key(self) -> str:
        return f"{'stored' if self.is_stored else 'unsent'}:{self.number}"


def candidates(
    accepted: Sequence[Sent], after: int, unsent: Sequence[Unsent], now: datetime
) -> list[Candidate]:
    """The stored list, then the unsent one, which follows version `after`.

    Raises `Refusal` for an unsent correction that names no line."""
    shared = lines_after({}, (sent.entry for sent in accepted[:after]), 0)
    _check_lines_exist(shared, after, unsent)
    missed = accepted[after:]
    stored = _differences(
        shared,
        after,
        [Unsent(sent.entry, sent.age(now)) for sent in missed],
        is_stored=True,
        referees={
            line
            for number, sent in enumerate(accepted, 1)
            if sent.by != str(Role.TABLE)
            for line in lines_written(number, sent.entry)
        },
    )
    return [*stored, *_differences(shared, after, unsent, is_stored=False, referees=set())]


def _check_lines_exist(shared: Lines, after: int, unsent: Sequence[Unsent]) -> None:
    known = set(shared)
    for number, (entry, _) in enumerate(unsent, after + 1):
        for change in changes_of(entry):
            check_line_exists(change.get("entry") or change["before"], known, number)
        known.update(lines_written(number, entry))


def _differences(
    shared: Lines, after: int, made: Sequence[Unsent], *, is_stored: bool, referees: set[int]
) -> Iterator[Candidate]:
    lines = lines_after(shared, (each.entry for each in made), after)
    ages: dict[int, int] = {}
    for number, (entry, age) in enumerate(made, after + 1):
        ages = dict.fromkeys(lines_written(number, entry), age) | ages
    ahead = iter(shared)
    following = next(ahead, None)
    for number, standing in lines.items():
        change: Json | None = None
        if number == following:
            change, following = {"entry": number, "with": standing}, next(ahead, None)
        elif following:
            change = {"before": following, "with": standing}
        was = shared.get(number)
        if standing != was:
            yield Candidate(
                number, is_stored, standing, ages[number], number in referees, change, was
            )
