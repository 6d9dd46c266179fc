"""What a game's state says of its tournament."""

from typing import Any

from django.urls import reverse

from games import sql
from games.tables.store import StoredGame
from games.tournaments import legs
from games.tournaments.booking import place_of

_TITLE = """
    SELECT text FROM games_note WHERE id = (SELECT name_id FROM games_tournamentrow WHERE id = %s)
"""


def describe(stored: StoredGame) -> dict[str, Any] | None:
    if stored.tournament_id is None:
        return None
    [(title,)] = sql.rows(_TITLE, stored.tournament_id.hex)
    place = place_of(stored)
    known = {
        "id": str(stored.tournament_id),
        "title": title,
        "match": stored.scope,
        "match_url": reverse("seating:match", args=[stored.scope]),
        "replaced": place is None,
    }
    if place is None:
        unknown = dict.fromkeys(("round", "table", "leg", "next_game"))
        flags = dict.fromkeys(("time_called", "match_over", "confirmed"), False)
        return known | unknown | flags
    tournament, match, leg = place
    next_game = legs.open_game(tournament, match)
    return known | {
        "round": match.round,
        "table": match.table,
        "leg": leg,
        "next_game": str(next_game) if next_game not in (None, stored.id) else None,
        "time_called": match.time_called_in == leg,
        "match_over": match.open_leg is None,
        "confirmed": match.confirmed,
    }
