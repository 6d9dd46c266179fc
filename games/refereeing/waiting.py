"""The tournament tables that wait for a referee."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games.log.models import Event
from games.log.store import Stored
from games.people.names import names_of
from games.tables import store
from games.tables.models import GameRow
from games.tables.store import StoredGame
from games.tournaments import store as tournaments
from games.tournaments.models import TournamentRow
from games.tournaments.wording import round_name
from games.wording.cast import Cast
from games.wording.findings import KINDS
from scoring.game import Game
from scoring.rules import read_rules
from scoring.table import seat_table
from scoring.tournament.lineup import leg_of


class Call(NamedTuple):
    game_id: UUID
    since: datetime
    tournament: str
    round: str
    table: int | None
    sides: list[str]
    findings: list[tuple[str, str]]
    """What kind each is, and whose."""

    @property
    def is_new(self) -> bool:
        return timezone.now() - self.since < timedelta(minutes=1)


class _Disputed(NamedTuple):
    stored: StoredGame
    events: list[Stored]


def calls() -> list[Call]:
    """Oldest first. It costs a query for each tournament, and none for each table."""
    disputed = list(_disputed_games())
    names = names_of(person for stored, _ in disputed for person in stored.players)
    rows = TournamentRow.objects.filter(pk__in={stored.lock for stored, _ in disputed})
    running = {row.id: (str(row), tournaments.load(row.id)) for row in rows.select_related("name")}
    found = []
    for stored, events in disputed:
        name, tournament = running[stored.lock]
        match = tournament.matches.get(UUID(stored.scope))
        findings = [finding for finding in stored.game.findings if finding.open]
        # A new draw or a forfeit leaves a game behind, and nothing then waits for its ruling.
        if match and findings and leg_of(tournament, match, stored.id) in match.legs_reached:
            cast = Cast.of(stored.game.table, [names[person] for person in stored.players])
            whose = (
                (str(KINDS[each.kind]), "" if each.seat is None else cast.seat(each.seat))
                for each in findings
            )
            since = min(events[finding.entry].at for finding in findings)
            where = (name, round_name(tournament, match.round), match.table)
            found.append(Call(stored.id, since, *where, cast.sides, list(dict.fromkeys(whose))))
    return sorted(found, key=lambda call: call.since)


def _disputed_games() -> Iterator[_Disputed]:
    """Like `store.load` for each, but in two queries for them all."""
    rows = GameRow.objects.filter(open_findings__gt=0, tournament_id__isnull=False)
    places = list(rows.values_list("id", "tournament_id", "scope"))
    streams = _read([game_id for game_id, _, _ in places])
    for game_id, tournament_id, scope in places:
        first, *entries = events = streams[game_id]
        body, players = first.body, tuple(first.body["players"])
        table = seat_table(read_rules(body["rules"]), len(players), body["sides"], body["dealer"])
        begun = StoredGame(game_id, tournament_id, scope, players, Game.start(table), first.head)
        yield _Disputed(store.replayed(game_id, begun, entries), events)


def _read(streams: list[UUID]) -> dict[UUID, list[Stored]]:
    found = defaultdict(list)
    events = Event.objects.filter(stream__in=streams).order_by("stream", "number")
    for stream, number, version, at, actor, body, sealed in events.values_list(
        "stream", "number", "format", "at", "actor", "body", "hash"
    ):
        when = datetime.fromisoformat(at)
        found[stream].append(Stored(number, version, when, actor, json.loads(body), sealed))
    return found
