"""Adding, correcting and removing a tournament that has only its final places."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple
from uuid import UUID

from games.store.log import locks
from games.store.people.models import Note
from games.store.tournaments import store, visibility
from games.store.tournaments.models import Season, TournamentRow, Visibility
from scoring.tournament import past
from scoring.tournament.entrants import Newcomer

ADDING = UUID(int=0xADD)  # the lock of a tournament that has no id yet
Added = Sequence[tuple[Newcomer, int]]


class Heading(NamedTuple):
    name: str
    day: date
    season: Season | None
    visibility: Visibility = Visibility.PUBLIC


def add(heading: Heading, entrant_size: int, added: Added, *, actor: str) -> UUID:
    name, day, season, shown = heading
    with locks.writing(ADDING):
        row = store.create(name, past.plan_for(entrant_size), actor=actor, day=day, season=season)
        store.act(row.id, lambda now: past.place(now, {}, added, store.RNG), actor=actor)
        visibility.change(row.id, shown)
    return row.id


def correct(
    row: TournamentRow, heading: Heading, staying: Mapping[int, int], added: Added, *, actor: str
) -> None:
    with locks.writing(row.id):
        store.act(row.id, lambda now: past.place(now, staying, added, store.RNG), actor=actor)
        Note.objects.filter(pk=row.name_id).update(text=heading.name)
        TournamentRow.objects.filter(pk=row.id).update(day=heading.day, season=heading.season)
        visibility.change(row.id, heading.visibility)


def remove(tournament_id: UUID) -> None:
    with locks.writing(tournament_id):
        visibility.change(tournament_id, Visibility.DELETED)
