"""A loaded tournament, with what only the organiser's pages ask of it."""

from functools import cached_property

from django.utils.translation import gettext as _

from games.pages.desk import reminders
from games.reports.tournaments import objections, pairings
from games.reports.tournaments.board import Board
from games.store.notices import fees, notices
from games.store.tournaments import store
from scoring.tournament import draws, entrants, evenings
from scoring.tournament.evolve import replay
from scoring.tournament.objection import Objection
from scoring.tournament.state import Tournament


class Desk(Board):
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

    @property
    def round_names(self) -> dict[int, str]:
        return pairings.round_names(self.tournament)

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
