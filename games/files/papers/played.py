"""The games that were played in a tournament, and their scorecards in one PDF."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from games.files.formats.grids import dotted
from games.files.papers.order import Order
from games.files.scorecard.printed import as_pdf
from games.files.scorecard.stored import place_name, scorecard_of
from games.reports.games.seen import SeenGame
from games.store.access.roles import Role
from games.store.games import store
from games.store.tournaments.booking import BookedLeg
from scoring.tournament.match import Match


def count(matches: Iterable[Match]) -> int:
    return sum(bool(booking.game) for match in matches for booking in match.bookings.values())


def games_of(match: Match) -> Iterator[tuple[int, SeenGame]]:
    """Each leg that has a game with an entry, as a referee reads it."""
    for leg, booking in sorted(match.bookings.items()):
        if booking.game:
            yield leg, SeenGame(store.load(booking.game), Role.REFEREE)


def scorecards(order: Order) -> bytes:
    return _printed(order, order.all_matches)


def scorecards_of_the_round(order: Order) -> bytes:
    return _printed(order, order.matches)


def _printed(order: Order, matches: list[Match]) -> bytes:
    board = order.board
    cards = [
        scorecard_of(
            reading, dotted(board.title, place_name(BookedLeg(board.tournament, match, leg)))
        )
        for match in matches
        for leg, reading in games_of(match)
    ]
    return as_pdf(cards, dotted(_("Scorecards"), order.occasion))
