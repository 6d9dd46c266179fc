"""The clubs that entrants play for, and their table."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from scoring.tournament.events import Event, Listed
from scoring.tournament.plan import Plan
from scoring.tournament.standings import Row
from scoring.tournament.state import Tournament
from scoring.tournament.totals import merit


class ClubRow(NamedTuple):
    club: str
    counted: list[Row]  # Best first.
    left_out: list[Row]
    place: int = 0

    @property
    def points(self) -> int:
        return sum(row.points for row in self.counted)

    @property
    def difference(self) -> int:
        return sum(row.difference for row in self.counted)


def assign(tournament: Tournament, clubs: Mapping[int, int]) -> list[Event]:
    """Give entrants a club for this tournament, whatever their players' are. Each is a note."""
    return [Listed(replace(tournament.entrant(one), club=club)) for one, club in clubs.items()]


def table(plan: Plan, standings: Iterable[Row], club_of: Mapping[int, str]) -> list[ClubRow]:
    """By points, then by point difference. Clubs that are level on both share a place."""
    entered: dict[str, list[Row]] = defaultdict(list)
    for row in sorted(standings, key=lambda row: (-row.merit, -row.difference, row.place)):
        if row.entrant in club_of:
            entered[club_of[row.entrant]].append(row)
    best = plan.counted_for_a_club
    rows = [
        ClubRow(club, own[:best], own[best:] if best else [])
        for club, own in sorted(entered.items())
    ]

    def rank(row: ClubRow) -> tuple[int, int, int]:
        # Where the lowest total leads, a club must not gain by entering fewer.
        strength = len(row.counted) if plan.lowest_leads else 0
        return -strength, -merit(plan, row.points), -row.difference

    first_with: dict[tuple[int, int, int], int] = {}
    return [
        row._replace(place=first_with.setdefault(rank(row), place))
        for place, row in enumerate(sorted(rows, key=rank), start=1)
    ]
