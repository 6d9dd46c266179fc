"""The games that a match's legs are played in."""

from collections.abc import Iterable
from uuid import UUID

from games.store.games import store as games
from games.store.games.models import GameRow
from scoring.table import Table
from scoring.tournament.lineup import game_id, lineup
from scoring.tournament.match import Match
from scoring.tournament.state import Tournament


def game_ids(tournament: Tournament, match: Match) -> dict[int, UUID]:
    """The game of each Tressette leg that has begun or is due now, by the leg's number."""
    legs = sorted({*match.bookings, *match.legs_reached})
    return {leg: game for leg in legs if (game := game_id(tournament, match, leg))}


def open_game(tournament: Tournament, match: Match) -> UUID | None:
    """The game to play now. None if the match is over, or the leg due has only a winner."""
    return game_id(tournament, match, match.open_leg) if match.open_leg else None


def open_games(tournament_id: UUID, tournament: Tournament, matches: Iterable[Match]) -> None:
    """Create the game of each match's open leg, so that the next backup already holds it."""
    unbegun = (match for match in matches if match.open_leg not in match.bookings)
    due = {game: match for match in unbegun if (game := open_game(tournament, match))}
    if not due:
        return
    existing = set(GameRow.objects.filter(pk__in=due).values_list("pk", flat=True))
    new = (
        _new_game(tournament, match, game) for game, match in due.items() if game not in existing
    )
    games.create_games(new, actor="system", tournament_id=tournament_id)


def _new_game(tournament: Tournament, match: Match, game: UUID) -> games.NewGame:
    assert match.open_leg
    rules = match.plan.leg(match.open_leg).rules
    assert rules
    seats = lineup(tournament, match, match.open_leg)
    table = Table(rules, len(seats.players), seats.sides, seats.dealer)
    return games.NewGame(game, table, seats.players, str(match.id))
