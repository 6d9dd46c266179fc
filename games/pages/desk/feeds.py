"""The organiser's live screens: the desk, the list of entrants, and a match."""

from uuid import UUID

from django.http import Http404
from django.template.loader import render_to_string

from games.pages.common.feed import Feed
from games.pages.desk import entrant_views, match_views
from games.pages.desk.board import DeskBoard
from games.pages.desk.desk import open_desk
from games.store.access import keys
from games.store.access.roles import Role
from games.store.tournaments import store

REFRESH_SECONDS = 30  # a silent table sends no news of itself


def _organiser(secret: str | None, _topic: UUID) -> str | None:
    role = keys.holder(secret, keys.CLUB).role
    return str(role) if role is Role.ORGANISER else None


def _board(tournament_id: UUID, _audience: str) -> str:
    desk = open_desk(tournament_id)
    return render_to_string("desk/parts/board.html", {"desk": desk, "board": DeskBoard(desk)})


def _register(tournament_id: UUID, _audience: str) -> str:
    context = entrant_views.register(open_desk(tournament_id))
    return render_to_string("desk/parts/register.html", context)


def _match(match_id: UUID, _audience: str) -> str:
    desk = open_desk(store.tournament_of(match_id))
    if match_id not in desk.tournament.matches:
        raise Http404
    context = match_views.watched(desk, desk.tournament.matches[match_id])
    return render_to_string("desk/parts/match.html", context)


DESK = Feed(_organiser, _board, interval=1, refresh=REFRESH_SECONDS)
ENTRANTS = Feed(_organiser, _register, interval=1)
MATCH = Feed(_organiser, _match, interval=1, refresh=REFRESH_SECONDS)
