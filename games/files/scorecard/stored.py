"""The scorecard of a stored game."""

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.files.formats.grids import dotted
from games.files.scorecard.description import Scorecard, Source, describe
from games.reports.games.game_view import GameView
from games.reports.tournaments import board as boards
from games.reports.tournaments.board import Board
from games.store.games.models import GameRow
from games.store.tournaments.booking import BookedLeg, place_in
from games.words import terms


def scorecard_of(game_view: GameView, board: Board | None = None) -> Scorecard:
    """`board` is that of the game's tournament, if the caller has it."""
    stored = game_view.stored
    occasion, teams = "", tuple[str, ...]()
    if stored.tournament_id:
        board = board or boards.load(stored.tournament_id)
        place = place_in(board.tournament, stored)
        where = place_name(place) if place else _("No longer part of the tournament")
        occasion, teams = dotted(board.title, where), _teams(board, place) if place else ()
    source = Source(
        dotted(occasion, _day(game_view)), stored.head.hash, game_view.is_partial, teams
    )
    return describe(game_view.game, game_view.seat_names, game_view.history, source)


def place_name(place: BookedLeg) -> str:
    """As in "Round 2 · Table 5 · Game 1"."""
    tournament, match, leg = place
    round = terms.round_name(tournament, match.round)
    return dotted(
        terms.THIRD_PLACE if match.pairing.third_place else round,
        match.table and _("Table %(table)d") % {"table": match.table},
        max(leg, len(match.plan.legs)) > 1 and terms.leg_title(match.plan, leg),
    )


def _teams(board: Board, place: BookedLeg) -> tuple[str, ...]:
    """Each side as the tournament calls it, where its players' names would not say which it is."""
    match, names = place.match, board.names.at(place.match, place.leg)

    def has_a_name(entrant: int) -> bool:
        return bool(names[entrant].team) or names[entrant].players != names[entrant].as_stored

    return tuple(names.side(side) if any(map(has_a_name, side)) else "" for side in match.sides)


def _day(game_view: GameView) -> str:
    """That of the first entry: a league's games are made weeks before they are played."""
    began = game_view.sent[0].at if game_view.sent else None
    began = began or GameRow.objects.values_list("created", flat=True).get(pk=game_view.stored.id)
    return date_format(timezone.localdate(began))
