"""The tournament tables that wait for a referee."""

from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games.store.games import store
from games.store.games.models import GameRow
from games.store.people.names import names_of
from games.store.tournaments import store as tournaments
from games.store.tournaments.models import TournamentRow
from games.words.findings import KINDS
from games.words.seat_names import SeatNames
from games.words.terms import leg_in, round_name
from scoring.tournament.lineup import leg_of


class Call(NamedTuple):
    game_id: UUID
    since: datetime
    tournament: str
    round: str
    table: int | None
    leg: str
    """Empty in a match of one game."""
    sides: list[str]
    findings: list[tuple[str, str]]
    """What kind each is, and whose."""

    @property
    def is_new(self) -> bool:
        return timezone.now() - self.since < timedelta(minutes=1)


def calls() -> list[Call]:
    """Oldest first. It costs a query for each tournament, and none for each table."""
    games = GameRow.objects.filter(open_findings__gt=0, tournament_id__isnull=False)
    disputed = list(store.load_many(games))
    names = names_of(person for stored, _ in disputed for person in stored.players)
    rows = TournamentRow.objects.filter(pk__in={stored.lock for stored, _ in disputed})
    running = {row.id: (str(row), tournaments.load(row.id)) for row in rows.select_related("name")}
    found = []
    for stored, events in disputed:
        name, tournament = running[stored.lock]
        match = tournament.matches.get(UUID(stored.scope))
        findings = [finding for finding in stored.game.findings if finding.open]
        # A new draw or a forfeit leaves a game behind, and nothing then waits for its ruling.
        leg = leg_of(tournament, match, stored.id) if match else None
        if match and findings and leg and leg in match.legs_reached:
            seat_names = SeatNames.at(stored, [names[person] for person in stored.players])
            whose = (
                (str(KINDS[each.kind]), "" if each.seat is None else seat_names.seat(each.seat))
                for each in findings
            )
            since = min(events[finding.entry].at for finding in findings)
            where = (name, round_name(tournament, match.round), match.table, leg_in(match, leg))
            found.append(
                Call(stored.id, since, *where, seat_names.sides, list(dict.fromkeys(whose)))
            )
    return sorted(found, key=lambda call: call.since)
