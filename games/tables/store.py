"""A game in the log: its first event is the table, and each later one an entry."""

import json
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID, uuid4

from django.db import connection

from games.log import locks
from games.log import store as log
from games.log.replays import Replays
from games.log.store import Head, Stored
from games.tables.models import GameRow
from scoring.entries import Entry
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.rules import read_rules
from scoring.table import Table, seat_table

# Every entry runs these, and building them through the ORM costs more than running them.
_PLACE = "SELECT tournament_id, scope FROM games_gamerow WHERE id = %s"
_UPDATE = """
    UPDATE games_gamerow
    SET version = %s, head = %s, status = %s, open_findings = %s, score = %s, updated = %s
    WHERE id = %s
"""


@dataclass(frozen=True)
class StoredGame:
    id: UUID
    tournament_id: UUID | None
    scope: str
    players: tuple[int, ...]
    game: Game
    head: Head

    @property
    def lock(self) -> UUID:
        return self.tournament_id or self.id

    @property
    def events(self) -> list[Stored]:
        """The table, then each entry. Read anew, since few callers need them."""
        return log.read(self.id)[: self.head.number + 1]


def create_game(
    table: Table,
    players: list[int],
    *,
    actor: str,
    game_id: UUID | None = None,
    tournament_id: UUID | None = None,
    scope: UUID | str | None = None,
) -> StoredGame:
    game_id = game_id or uuid4()
    body = {
        "type": "game",
        "rules": table.rules.as_json(),
        "players": players,
        "sides": table.sides,
        "dealer": table.dealer,
    }
    with locks.writing(tournament_id or game_id):
        event = log.append(game_id, body, after=None, actor=actor, client_id=str(uuid4()))
        game, scope = Game.start(table), str(scope or game_id)
        stored = StoredGame(game_id, tournament_id, scope, tuple(players), game, event.head)
        GameRow.objects.create(
            id=game_id,
            tournament_id=tournament_id,
            scope=scope,
            created=event.at,
            updated=event.at,
            **summary(stored),
        )
    return stored


def load(game_id: UUID) -> StoredGame:
    """Raises GameRow.DoesNotExist."""
    stored = _replays.load(game_id)
    if stored is None:
        raise GameRow.DoesNotExist
    return stored


def append(
    stored: StoredGame, body: dict[str, Any], game: Game, *, actor: str, client_id: str
) -> StoredGame:
    """Adds an accepted entry, which gives `game`, and brings the stored score up to it."""
    event = log.append(stored.id, body, after=stored.head, actor=actor, client_id=client_id)
    stored = replace(stored, game=game, head=event.head)
    row = summary(stored) | {"updated": connection.ops.adapt_datetimefield_value(event.at)}
    row["score"] = json.dumps(row["score"])
    with connection.cursor() as cursor:
        cursor.execute(_UPDATE, [*row.values(), stored.id.hex])
    _replays.keep(stored.id, event.head, stored)
    return stored


def summary(stored: StoredGame) -> dict[str, Any]:
    """The columns of `GameRow` that the log determines."""
    game, outcome = stored.game, stored.game.outcome
    return {
        "version": game.version,
        "head": stored.head.hash,
        "status": game.status,
        "open_findings": sum(finding.open for finding in game.findings),
        "score": {
            "winners": list(outcome.winners) if outcome else [],
            "reason": outcome.reason if outcome else None,
            "totals": list(game.totals),
            "finished_totals": list(game.without_the_open_hand().totals),
            "hand": game.play.within_reach,
        },
    }


def replayed(game_id: UUID, stored: StoredGame | None, events: list[Stored]) -> StoredGame:
    """`stored` after these events; without it, they are the game's events from its first."""
    head = events[-1].head
    if stored is None:
        stored, events = _begun(game_id, events[0]), events[1:]
    entries = (_entry(event, stored.game.table) for event in events)
    return replace(stored, game=stored.game.replay(entries), head=head)


def _begun(game_id: UUID, first: Stored) -> StoredGame:
    with connection.cursor() as cursor:
        cursor.execute(_PLACE, [game_id.hex])
        place = cursor.fetchone()
    if place is None:
        raise GameRow.DoesNotExist
    tournament_id, body = UUID(str(place[0])) if place[0] else None, first.body
    players = tuple(body["players"])
    table = seat_table(read_rules(body["rules"]), len(players), body["sides"], body["dealer"])
    return StoredGame(game_id, tournament_id, place[1], players, Game.start(table), first.head)


def _entry(event: Stored, table: Table) -> Entry:
    hand = {"hand": event.body["hand"]} if "hand" in event.body else {}
    return read_entry(event.body["entry"] | hand, table)


_replays = Replays(replayed, size=512)
