"""A game in the log: its first event is the table, and each later one an entry."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from django.db import IntegrityError
from django.db.models import QuerySet

from games.store.games.models import GameRow
from games.store.log import events as log
from games.store.log import locks
from games.store.log.events import Head, Stored
from games.store.log.replays import Replays
from scoring.entries import Entry
from scoring.game import Game
from scoring.stored.entries import stored_entry
from scoring.stored.tables import stored_table
from scoring.table import Table


class OutOfStepError(Exception):
    """The sender has not seen the game as it is now, or has used that id for another entry."""

    def __init__(self, *, id_reused: bool = False) -> None:
        self.id_reused = id_reused


@dataclass(frozen=True)
class StoredGame:
    id: UUID
    tournament_id: UUID | None
    scope: str
    players: tuple[int, ...]
    game: Game
    last: Stored = field(hash=False)
    """Its last event."""
    follows: str
    """The hash of the event before that one; empty if there is none."""
    opening: dict[str, Any] = field(compare=False)
    """The body of its first event."""

    @property
    def head(self) -> Head:
        return self.last.head

    @property
    def actor(self) -> str:
        return self.last.actor

    @property
    def lock(self) -> UUID:
        return self.tournament_id or self.id

    @property
    def is_blank(self) -> bool:
        """No entry stands, so its table may cancel it."""
        return not any(line.entry for line in self.game.lines)

    @property
    def events(self) -> list[Stored]:
        """The table, then each entry. Read anew, since few callers need them."""
        return log.read(self.id)[: self.head.number + 1]


class NewGame(NamedTuple):
    id: UUID
    table: Table
    players: tuple[int, ...]
    scope: str
    sitting: dict[str, Any] | None = None


def create_game(
    table: Table,
    players: list[int],
    *,
    actor: str,
    game_id: UUID | None = None,
    scope: UUID | str | None = None,
    sitting: dict[str, Any] | None = None,
) -> StoredGame:
    """A friendly game."""
    game_id = game_id or uuid4()
    new = NewGame(game_id, table, tuple(players), str(scope or game_id), sitting)
    with locks.writing(game_id):
        (stored,) = create_games([new], actor=actor, tournament_id=None)
    return stored


def create_games(
    wanted: Iterable[NewGame], *, actor: str, tournament_id: UUID | None
) -> list[StoredGame]:
    """Call it inside `locks.writing`. A league's draw makes thousands, at a few kinds of table."""
    start = cache(Game.start)
    games, rows = [], []
    for game_id, table, players, scope, sitting in wanted:
        body = {
            "type": "game",
            "rules": table.rules.as_json(),
            "players": players,
            "sides": table.sides,
            "dealer": table.dealer,
            **({"sitting": sitting} if sitting else {}),
        }
        event = log.append(game_id, body, after=None, actor=actor, client_id=str(uuid4()))
        game = start(table)
        stored = StoredGame(game_id, tournament_id, scope, players, game, event, "", event.body)
        columns = summary(stored) | {"created": event.at, "updated": event.at}
        games.append(stored)
        rows.append(GameRow(id=game_id, tournament_id=tournament_id, scope=scope, **columns))
    GameRow.objects.bulk_create(rows)
    return games


def load(game_id: UUID) -> StoredGame:
    """Raises GameRow.DoesNotExist."""
    stored = _replays.load(game_id)
    if stored is None:
        raise GameRow.DoesNotExist
    return stored


def load_many(rows: QuerySet[GameRow]) -> Iterator[tuple[StoredGame, list[Stored]]]:
    """Each of these games with its events, in two queries for them all."""
    places = {row[0]: row[1:] for row in rows.values_list("id", "tournament_id", "scope")}
    logs = log.read_many(rows.values_list("id", flat=True))
    for game_id, place in places.items():
        events = list(logs.pop(game_id))
        stored = _replays.at(game_id, events[-1].head)
        if stored is None:
            stored = replayed(game_id, _begun(game_id, events[0], *place), events[1:])
        _replays.keep(game_id, stored.head, stored)
        yield stored, events


def append(
    stored: StoredGame, body: dict[str, Any], game: Game, *, actor: str, client_id: str
) -> StoredGame:
    """Adds an accepted entry, which gives `game`, and its score. Call it inside `locks.writing`.

    Raises `OutOfStepError` if the log has moved on from `stored`, or already has this id.
    """
    try:
        event = log.append(stored.id, body, after=stored.head, actor=actor, client_id=client_id)
    except IntegrityError:
        raise OutOfStepError from None
    stored = replace(stored, game=game, last=event, follows=stored.head.hash)
    GameRow.objects.filter(pk=stored.id).update(**summary(stored), updated=event.at)
    return _replays.keep(stored.id, event.head, stored)


def append_all(stored: StoredGame, bodies: list[dict[str, Any]], game: Game, *, actor: str) -> None:
    """Fills a new game in the transaction that made it, with accepted entries that give `game`.

    That game is not remembered: it holds its reasons, and a replay holds their references.
    """
    for body in bodies:
        event = log.append(stored.id, body, after=stored.head, actor=actor, client_id=str(uuid4()))
        stored = replace(stored, last=event, follows=stored.head.hash)
    GameRow.objects.filter(pk=stored.id).update(**summary(replace(stored, game=game)))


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
            "finished_totals": list(game.finished_totals),
            "hand": game.play.within_reach,
        },
    }


def replayed(game_id: UUID, stored: StoredGame | None, events: list[Stored]) -> StoredGame:
    """`stored` after these events; without it, they are the game's events from its first."""
    if stored is None:
        stored, events = _begun(game_id, events[0], *_place(game_id)), events[1:]
    if not events:
        return stored
    *_, before, last = stored.last, *events
    game = stored.game.replay(map(_entry, events))
    return replace(stored, game=game, last=last, follows=before.hash)


def _begun(game_id: UUID, first: Stored, tournament_id: UUID | None, scope: str) -> StoredGame:
    players, game = tuple(first.body["players"]), Game.start(stored_table(first.body))
    return StoredGame(game_id, tournament_id, scope, players, game, first, "", first.body)


def _place(game_id: UUID) -> tuple[UUID | None, str]:
    return GameRow.objects.values_list("tournament_id", "scope").get(pk=game_id)


def _entry(event: Stored) -> Entry:
    hand = {"hand": event.body["hand"]} if "hand" in event.body else {}
    return stored_entry(event.body["entry"] | hand)


_replays = Replays(replayed, size=512)
