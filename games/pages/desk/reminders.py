"""What the organiser should see to before a draw: heats that have changed, and clubs."""

from collections.abc import Iterator
from typing import NamedTuple
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from games.reports.tournaments.names import entrant_names
from games.store.tournaments import clubs, heats
from games.store.tournaments.models import TournamentRow
from scoring.tournament.formats import clubmates
from scoring.tournament.state import Tournament


class Reminder(NamedTuple):
    text: str
    link: str
    address: str


def of(tournament_id: UUID, tournament: Tournament) -> list[Reminder]:
    if tournament.is_finished:
        return []
    return [*_of_heats(tournament_id, tournament), *_of_clubs(tournament_id, tournament)]


def _of_heats(tournament_id: UUID, tournament: Tournament) -> Iterator[Reminder]:
    sources = tournament.sources
    for origin in heats.changed(tournament):
        line = _("“%(name)s” has new places, so others may qualify.")
        if isinstance(origin, TournamentRow) and not origin.finished:
            line = _("“%(name)s” has been reopened, so its qualifiers may change.")
        query = {"places": str(sources[0].places), "sources": [str(one.id) for one in sources]}
        address = reverse("desk:qualifiers", args=[tournament_id], query=query)
        yield Reminder(line % {"name": origin}, _("See who qualifies"), address)


def _of_clubs(tournament_id: UUID, tournament: Tournament) -> Iterator[Reminder]:
    address = reverse("desk:clubs", args=[tournament_id])
    keeps_apart = tournament.plan.clubmates_apart and not tournament.rounds
    if not (tournament.entrants and (keeps_apart or tournament.plan.club_table)):
        return
    club_of = clubs.of_entrants(tournament)
    if not any(club_of.values()):
        yield Reminder(_("No entrant has a club yet."), _("Clubs"), address)
    if tournament.plan.club_table and any(len(own) > 1 for own in club_of.values()):
        line = _("A pair from two clubs scores for neither until you choose.")
        yield Reminder(line, _("Clubs"), address)
    is_drafted = keeps_apart and tournament.draft and not tournament.draft_is_outdated
    if is_drafted and (met := clubmates.meeting(tournament.draft[0], club_of)):
        names = entrant_names(tournament)
        matches = "; ".join(names.sides(zip(entrants)) for entrants in met)
        line = _("Clubmates meet in this draw: %(matches)s.") % {"matches": matches}
        yield Reminder(line, _("Clubs"), address)
