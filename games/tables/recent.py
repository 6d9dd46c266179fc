"""The games and the players that one phone has scored, found by the keys that it holds."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.http import HttpRequest

from games.access import keys
from games.access.models import Key
from games.log.models import Event
from games.people.models import Person
from games.people.names import names_of
from games.tables.models import GameRow
from games.wording.cast import Cast
from scoring.rules import HouseRules
from scoring.table import seat_table

GAMES_LISTED = 8
PLAYERS_OFFERED = 10


@dataclass(frozen=True)
class RecentGame:
    id: UUID
    sides: list[tuple[str, int]]
    """Each side's name and score."""
    playing: bool
    updated: datetime


def recent_games(request: HttpRequest) -> list[RecentGame]:
    rows = _rows(request)
    seatings = _seatings(rows)
    names = names_of(person for seating in seatings for person in seating["players"])
    games = []
    for row, seating in zip(rows, seatings, strict=True):
        players = [names[person] for person in seating["players"]]
        cast = Cast.of(seat_table(HouseRules(), len(players), seating["sides"]), players)
        sides = list(zip(cast.sides, row.score["finished_totals"], strict=True))
        games.append(RecentGame(row.id, sides, row.status == "playing", row.updated))
    return games


def recent_players(request: HttpRequest) -> list[str]:
    """The last game's players come first, in their seats' order."""
    people = [person for seating in _seatings(_rows(request)) for person in seating["players"]]
    names = dict(Person.objects.filter(pk__in=people, erased=False).values_list("pk", "name"))
    distinct = dict.fromkeys(names[person] for person in people if person in names)
    return list(distinct)[:PLAYERS_OFFERED]


def _rows(request: HttpRequest) -> list[GameRow]:
    secret = keys.phone_secret(request)
    if secret is None:
        return []
    own_keys = Key.objects.filter(digest=keys.digest(secret), state=Key.State.ACTIVE)
    games = GameRow.objects.filter(scope__in=own_keys.values("scope"))
    return list(games.order_by("-updated")[:GAMES_LISTED])


def _seatings(rows: list[GameRow]) -> list[dict[str, Any]]:
    """Each game's first event, in one query and with no replay."""
    firsts = Event.objects.filter(stream__in=[row.id for row in rows], number=0)
    bodies = dict(firsts.values_list("stream", "body"))
    return [json.loads(bodies[row.id]) for row in rows]
