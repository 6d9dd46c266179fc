"""The games and the players that one phone has scored, found by the keys that it holds."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest

from games.store.access import keys
from games.store.access.models import Key
from games.store.games import store
from games.store.games.models import CANCELLED, GameRow
from games.store.games.sittings import SittingNote
from games.store.games.store import StoredGame
from games.store.log.models import Event
from games.store.people.models import Person
from games.store.people.names import names_of
from games.words.cards import points
from games.words.seat_names import SeatNames
from games.words.why_won import is_surprising, why_won

GAMES_LISTED = 8
PLAYERS_OFFERED = 10


class RecentSide(NamedTuple):
    name: str
    score: str
    won: bool


@dataclass(frozen=True)
class RecentGame:
    id: UUID
    sides: list[RecentSide]
    status: str
    why: str | None
    """Given only where the score does not explain the winner."""
    updated: datetime


def recent_games(request: HttpRequest) -> list[RecentGame]:
    rows = _rows(request)
    listed = GameRow.objects.filter(pk__in=[row.id for row in rows])
    games = {stored.id: stored for stored, _events in store.load_many(listed)}
    names = names_of(person for stored in games.values() for person in stored.players)
    return [_line(games[row.id], names, row.updated) for row in rows]


def _line(stored: StoredGame, names: Mapping[int, str], updated: datetime) -> RecentGame:
    game = stored.game
    seat_names = SeatNames.at(stored, [names[person] for person in stored.players])
    # Counting the open hand is the players' business.
    counts = game.total_thirds if game.outcome else game.play.sheet.counts
    winners = game.outcome.winners if game.outcome else ()
    sides = [
        RecentSide(name, points(counts[side]), side in winners)
        for side, name in enumerate(seat_names.sides)
    ]
    why = why_won(game, seat_names) if is_surprising(game) else None
    return RecentGame(stored.id, sides, game.status, why, updated)


def last_friendly_game(request: HttpRequest) -> StoredGame | None:
    row = _own_games(request).filter(tournament_id=None).first()
    return store.load(row.id) if row else None


def recent_players(request: HttpRequest) -> list[str]:
    """The last game's players come first, in their seats' order."""
    people = [
        person
        for seating in _seatings(_rows(request))
        for person in (*seating["players"], *SittingNote.of(seating).company)
    ]
    names = dict(Person.objects.filter(pk__in=people).exclude(name="").values_list("pk", "name"))
    distinct = dict.fromkeys(names[person] for person in people if person in names)
    return list(distinct)[:PLAYERS_OFFERED]


def _rows(request: HttpRequest) -> list[GameRow]:
    return list(_own_games(request)[:GAMES_LISTED])


def _own_games(request: HttpRequest) -> QuerySet[GameRow]:
    secret = keys.phone_secret(request)
    if secret is None:
        return GameRow.objects.none()
    own_keys = Key.objects.filter(digest=keys.digest(secret), state=Key.State.ACTIVE)
    games = GameRow.objects.filter(scope__in=own_keys.values("scope")).exclude(CANCELLED)
    return games.order_by("-updated")


def _seatings(rows: list[GameRow]) -> list[dict[str, Any]]:
    """Each game's first event, in one query and with no replay."""
    firsts = Event.objects.filter(stream__in=[row.id for row in rows], number=0)
    bodies = dict(firsts.values_list("stream", "body"))
    return [json.loads(bodies[row.id]) for row in rows]
