"""One tournament as the organiser's pages see it."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from games.pages.desk import reminders
from games.reports.tournaments import objections
from games.reports.tournaments.names import Names, entrant_names
from games.store.notices import fees, notices
from games.store.tournaments import store
from games.store.tournaments.models import TournamentRow
from scoring.tournament import draws, entrants, evenings
from scoring.tournament.evolve import replay
from scoring.tournament.objection import Objection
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

    @cached_property
    def after_byes(self) -> Tournament:
        """As the next draw or the finish will find it."""
        return replay(self.tournament, draws.pass_byes(self.tournament, store.RNG))

    def objection_to(self, decision: store.Decision) -> str:
        """Why a decision would be refused, or nothing: a page offers only what it can carry out."""
        try:
            decision(self.tournament)
        except Objection as objection:
            return objections.explain(objection, self.id)
        return ""

    @cached_property
    def here(self) -> set[int]:
        return evenings.here(self.tournament)

    def reminders(self) -> list[reminders.Reminder]:
        return reminders.of(self.id, self.tournament)

    def overbooked(self, more: int = 0) -> str:
        """The desk may take in more than the notice has room for, but is told."""
        most, entered = notices.of(self.id).most, len(fees.payers(self.tournament)) + more
        line = _("That makes %(entered)d entered, and the notice has room for %(most)d.")
        return line % {"entered": entered, "most": most} if most and entered > most else ""

    @property
    def entries_closed(self) -> str:
        """Why nobody more can enter, or nothing."""
        return self.objection_to(lambda tournament: entrants.enter(tournament, [], store.RNG))


def open_desk(tournament_id: UUID) -> Desk:
    row = get_object_or_404(TournamentRow.objects.select_related("name"), pk=tournament_id)
    return Desk(row, store.load(tournament_id))
