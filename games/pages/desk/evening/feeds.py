"""The organiser's live screens: the desk, the list of entrants, a round and a match."""

from uuid import UUID

from django.http import Http404
from django.template.loader import render_to_string

from games.pages.common import public_feeds
from games.pages.common.feed import Feed, Parts
from games.pages.desk.desk import Desk
from games.pages.desk.entrants import entrant_views
from games.pages.desk.evening.overview import DeskOverview, sections
from games.pages.desk.matches import match_views
from games.store.access import keys
from games.store.access.roles import Role
from games.store.log.notify import tables_of
from games.store.tournaments import store

REFRESH_SECONDS = 30  # a silent table sends no news of itself


def at_the_desk(secret: str | None, _topic: UUID) -> str | None:
    role = keys.holder(secret, keys.CLUB).role
    return str(role) if role >= Role.HELPER else None


def _board(tournament_id: UUID, audience: str) -> str:
    desk = Desk.of(tournament_id)
    return render_to_string(
        "desk/parts/board.html",
        {"desk": desk, "overview": DeskOverview(desk), "club_role": audience},
    )


def _register(tournament_id: UUID, _audience: str) -> str:
    context = entrant_views.register(Desk.of(tournament_id))
    return render_to_string("desk/parts/register.html", context)


def results(desk: Desk, number: int) -> dict[str, object]:
    """Raises Http404."""
    if not 1 <= number <= len(desk.tournament.rounds):
        raise Http404
    [section] = sections(desk, desk.tournament.rounds[number - 1], [])
    return {"desk": desk, "section": section, "shown": number}


def _rounds(tournament_id: UUID, _audience: str) -> Parts:
    desk = Desk.of(tournament_id)
    return lambda part: render_to_string(
        "desk/parts/round_results.html", results(desk, public_feeds.number(part))
    )


def _match(match_id: UUID, _audience: str) -> str:
    desk = Desk.of(store.tournament_of(match_id))
    if match_id not in desk.tournament.matches:
        raise Http404
    context = match_views.watched(desk, desk.tournament.matches[match_id])
    return render_to_string("desk/parts/match.html", context)


DESK = Feed(at_the_desk, _board, interval=1, refresh=REFRESH_SECONDS, also_hears=tables_of)
ENTRANTS = Feed(at_the_desk, _register, interval=1)
ROUND = Feed(at_the_desk, _rounds, interval=1, refresh=REFRESH_SECONDS, also_hears=tables_of)
MATCH = Feed(at_the_desk, _match, interval=1, refresh=REFRESH_SECONDS)
