"""Seasons: the tournaments of each that count, added up."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from games.store.log import notify
from games.store.people import joins, notes
from games.store.people.models import Note
from games.store.people.names import names_of
from games.store.people.text import words
from games.store.tournaments.models import Season, TournamentRow
from scoring.tournament.season import SeasonRow, season_table


class SeasonTable(NamedTuple):
    tournaments: list[TournamentRow]  # Earliest first, as in each row's points.
    rows: list[SeasonRow]
    names: dict[int, str]  # By person.


def create(name: str, best: int | None = None) -> Season:
    """A season that has this name already is given as it stands."""
    return called(name) or Season.objects.create(name_id=notes.keep(name), best=best)


def called(name: str) -> Season | None:
    """Whatever its capitals, accents and punctuation."""
    wanted = words(name) or [name]
    known = Season.objects.select_related("name").order_by("pk")
    return next((one for one in known if (words(str(one)) or [str(one)]) == wanted), None)


def is_empty(season: Season) -> bool:
    return not TournamentRow.objects.kept().filter(season=season).exists()


def delete(season: Season) -> None:
    """Call it for an empty one."""
    notify.changed(topic(season.pk))
    Season.objects.filter(pk=season.pk).delete()


def change(
    season: Season, *, name: str, points: Sequence[int], best: int | None, least: int | None
) -> None:
    Note.objects.filter(pk=season.name_id).update(text=name)
    Season.objects.filter(pk=season.pk).update(points=list(points), best=best, least=least)
    notify.changed(topic(season.pk))


def topic(season_id: int) -> UUID:
    """What the season's live page watches."""
    return UUID(int=season_id)


def table(season: Season) -> SeasonTable:
    counted = TournamentRow.objects.counted().filter(season=season).select_related("name")
    tournaments, joined = list(counted.order_by("day", "created")), joins.current()
    results = [row.finishers_as(joined) for row in tournaments]
    rows = season_table(results, season.best, season.points, season.least)
    return SeasonTable(tournaments, rows, names_of(row.person for row in rows))
