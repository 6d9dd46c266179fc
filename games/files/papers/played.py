"""The games that were played in a tournament, and their scorecards in one PDF."""

from collections.abc import Callable, Iterable
from typing import TypeVar
from uuid import UUID

from django.utils.translation import gettext as _

from games.files.formats.grids import dotted
from games.files.papers.paper_context import PaperContext
from games.files.scorecard.printed import as_pdf
from games.files.scorecard.stored import scorecard_of
from games.reports.games.game_view import GameView
from games.store.access.roles import Role
from games.store.games.models import GameRow
from scoring.tournament.match import Match

Part = TypeVar("Part")


def count(matches: Iterable[Match]) -> int:
    return sum(bool(booking.game) for match in matches for booking in match.bookings.values())


def drawn(
    matches: Iterable[Match], draw: Callable[[Match, int, GameView], Part]
) -> dict[UUID, list[Part]]:
    """By match, what `draw` makes of each leg that has a game with an entry, as a referee reads it.

    The games are read together, and only their parts are kept."""
    parts: dict[UUID, list[Part]] = {}
    legs: dict[UUID, tuple[Match, int]] = {}
    for match in matches:
        parts[match.id] = []
        legs |= {one.game: (match, leg) for leg, one in sorted(match.bookings.items()) if one.game}
    games = GameView.many(GameRow.objects.filter(pk__in=legs), Role.REFEREE)
    made = {game_view.stored.id: draw(*legs[game_view.stored.id], game_view) for game_view in games}
    for game, (match, _leg) in legs.items():
        parts[match.id].append(made[game])
    return parts


def scorecards(context: PaperContext) -> bytes:
    return _printed(context, context.all_matches)


def scorecards_of_the_round(context: PaperContext) -> bytes:
    return _printed(context, context.matches)


def _printed(context: PaperContext, matches: list[Match]) -> bytes:
    by_match = drawn(
        matches, lambda _match, _leg, game_view: scorecard_of(game_view, context.board)
    )
    cards = [card for cards in by_match.values() for card in cards]
    return as_pdf(cards, dotted(_("Scorecards"), context.occasion))
