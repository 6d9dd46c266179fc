"""What a table's card shows, and the feed that keeps it live."""

from uuid import UUID

from django.http import Http404
from django.template.loader import render_to_string

from games.pages.common import public_feeds
from games.pages.common.feed import Feed, Parts
from games.pages.seating import match_details
from games.reports.tournaments import board as boards
from games.reports.tournaments.board import Board
from games.reports.tournaments.lines import match_line
from games.store.tournaments import codes
from games.store.tournaments.models import TableCode
from scoring.tournament import clock


@public_feeds.cached_on_board
def draw(board: Board, card: TableCode, *, has_joined: bool) -> str:
    earlier = [match_line(board, match) for match in codes.earlier_matches(card, board.tournament)]
    context: dict[str, object] = {"board": board, "card": card, "earlier": earlier}
    if match := codes.match_for(card, board.tournament):
        context |= {
            "match": match,
            "line": match_line(board, match),
            "clock_ends": clock.ends_for(board.tournament, match),
            "seats": match_details.seats(board, match),
            "may_join": board.tournament.protest_is_open(match),
            "has_joined": has_joined,
        }
    return render_to_string("seating/live/card.html", context)


def _snapshot(tournament_id: UUID, audience: str) -> Parts:
    board = boards.load(tournament_id)
    cards = TableCode.objects.filter(tournament_id=tournament_id).in_bulk()

    def part(name: str) -> str:
        """A card, and the match that the phone has joined: that only chooses a button's words."""
        card_id, _, joined = name.partition("/")
        if (card := cards.get(public_feeds.number(card_id))) is None:
            raise Http404
        match = codes.match_for(card, board.tournament)
        return draw(board, card, has_joined=match is not None and str(match.id) == joined)

    return part


FEED = Feed(public_feeds.anyone, _snapshot, public_feeds.INTERVAL)
