"""What a game's state says of its tournament."""

from typing import Any

from django.urls import reverse

from games.store.games.store import StoredGame
from games.store.people import notes
from games.store.tournaments import store
from games.store.tournaments.booking import place_in
from games.store.tournaments.models import TournamentRow
from games.words import terms
from scoring.tournament.match import Match
from scoring.tournament.result import NOT_BEGUN
from scoring.tournament.state import Tournament

_TITLES = TournamentRow.objects.values_list("name__text", flat=True)


def describe(stored: StoredGame, tournament: Tournament | None = None) -> dict[str, Any] | None:
    if stored.tournament_id is None:
        return None
    place = place_in(tournament or store.load(stored.tournament_id), stored)
    known = {
        "id": str(stored.tournament_id),
        "title": _TITLES.get(pk=stored.tournament_id),
        "match": stored.scope,
        "match_url": reverse("seating:match", args=[stored.scope]),
        "replaced": place is None,
    }
    if place is None:
        unknown = dict.fromkeys(("round", "round_name", "table", "leg", "leg_title", "teams"))
        flags = dict.fromkeys(("time_called", "match_over", "confirmed", "closed"), False)
        flags |= dict.fromkeys(("is_held", "next_begun"), False)
        return known | unknown | flags
    tournament, match, leg = place
    return known | {
        "round": match.round,
        "round_name": terms.round_name(tournament, match.round),
        "table": match.table,
        "teams": _teams(tournament, match),
        "leg": leg,
        "leg_title": terms.leg_in(match, leg),
        "time_called": match.is_timed(leg),
        "match_over": match.open_leg is None,
        "confirmed": match.confirmed,
        "closed": not tournament.protest_is_open(match),
        "is_held": leg not in match.legs_reached,
        "next_begun": any(
            later > leg and booked != NOT_BEGUN for later, booked in match.bookings.items()
        )
        and leg in match.course.decided,
    }


def _teams(tournament: Tournament, match: Match) -> list[str]:
    """By side, and empty for one without a team's name."""
    sides = [[tournament.entrants[entrant].team_name for entrant in side] for side in match.sides]
    texts = notes.texts(team for side in sides for team in side if team)
    return [" / ".join(texts[team] for team in side if team) for side in sides]
