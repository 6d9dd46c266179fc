"""Seasons: the finished tournaments of each, added up."""

from typing import NamedTuple
from uuid import UUID

from games.store.people import notes
from games.store.people.names import names_of
from games.store.tournaments.models import Season, TournamentRow
from scoring.tournament.season import Finisher, SeasonRow, season_table


class SeasonTable(NamedTuple):
    tournaments: list[TournamentRow]  # Earliest first, as in each row's points.
    rows: list[SeasonRow]
    names: dict[int, str]  # By person.


def create(name: str, best: int | None = None) -> Season:
    return Season.objects.create(name_id=notes.keep(name), best=best)


def topic(season_id: int) -> UUID:
    """What the season's live page watches."""
    return UUID(int=season_id)


def table(season: Season) -> SeasonTable:
    finished = season.tournaments.filter(finished=True).select_related("name")
    tournaments = list(finished.order_by("day", "created"))
    results = [[Finisher(*finisher) for finisher in row.finishers] for row in tournaments]
    rows = season_table(results, season.best)
    return SeasonTable(tournaments, rows, names_of(row.person for row in rows))
