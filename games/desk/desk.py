"""One tournament as the organiser's pages see it."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.shortcuts import get_object_or_404

from games.tournaments import store
from games.tournaments.models import TournamentRow
from games.tournaments.names import Names, entrant_names
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class Desk:
    row: TournamentRow
    tournament: Tournament

    @property
    def id(self) -> UUID:
        return self.row.id

    @cached_property
    def names(self) -> Names:
        return entrant_names(self.tournament)


def open_desk(tournament_id: UUID) -> Desk:
    row = get_object_or_404(TournamentRow.objects.select_related("name"), pk=tournament_id)
    return Desk(row, store.load(tournament_id))
