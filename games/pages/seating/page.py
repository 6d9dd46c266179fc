"""The match's page as each kind of reader sees it, and the feed that keeps it live."""

from uuid import UUID

from django.http import Http404
from django.template.loader import render_to_string

from games.pages.common import stale_forms
from games.pages.common.feed import Feed
from games.pages.seating import match_details
from games.pages.seating.forms import LONGEST_REASON
from games.reports.tournaments import board as boards
from games.reports.tournaments import links
from games.reports.tournaments.board import Board
from games.reports.tournaments.lines import match_line
from games.store.access import keys, phones
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.tournaments import store
from games.store.tournaments.models import MatchRow
from scoring.tournament import clock

# A match has no stream of its own, so the hub's poll cannot make up for a lost notification.
REFRESH_SECONDS = 30


def audience(secret: str | None, match_id: UUID) -> str:
    """One of "table", "waiting", "shut_out" and "public"."""
    if secret is None:
        return "public"
    if keys.holder(secret, match_id).role >= Role.TABLE:
        return "table"
    key = phones.at([match_id]).filter(digest=keys.digest(secret)).last()
    return key.state if key and key.state in (Key.State.WAITING, Key.State.SHUT_OUT) else "public"


def board_of(match_id: UUID) -> Board:
    """Raises Http404."""
    try:
        return boards.load(store.tournament_of(match_id))
    except MatchRow.DoesNotExist:
        raise Http404 from None


def draw(board: Board, match_id: UUID, audience: str, unsent: str = "") -> str:
    tournament = board.tournament
    match = tournament.matches.get(match_id)
    if match is None or not match.pairing.is_contest:
        return render_to_string("seating/live/gone.html", {"board": board})
    legs = match_details.leg_lines(board, match)
    context = {
        "board": board,
        "match": match,
        "audience": audience,
        "may_act": audience == "table" and tournament.protest_is_open(match),
        "line": match_line(board, match),
        "clock_ends": clock.ends_for(tournament, match),
        "time_is_called": clock.is_called(tournament, match),
        "seats": match_details.seats(board, match),
        "legs": legs,
        "games": [leg for leg in legs if leg.game],
        "open_leg": next((leg for leg in legs if leg.number == match.open_leg), None),
        "game_path": links.game_path(tournament, match),
        "result_etag": stale_forms.etag([match_details.result_fact(match)], is_shared=True),
        "next": match_details.what_next(board, match) if match.open_leg is None else [],
        "unsent": unsent,
        "longest_reason": LONGEST_REASON,
    }
    return render_to_string("seating/live/match.html", context)


def _snapshot(match_id: UUID, audience: str) -> str:
    return draw(board_of(match_id), match_id, audience)


FEED = Feed(audience, _snapshot, interval=0.5, refresh=REFRESH_SECONDS)
