"""Checks a tournament's stored summary and bookings against its stream and its games."""

from collections.abc import Iterator
from uuid import UUID

from games.log import store as log
from games.tables import store as games
from games.tables.models import GameRow
from games.tournaments import legs, store
from games.tournaments.models import MatchRow, TournamentRow
from scoring.tournament.match import Match
from scoring.tournament.result import booking_of
from scoring.tournament.state import Tournament


def faults(tournament_id: UUID) -> list[str]:
    """What differs, for `verify` to print. The hash chains are checked apart from this."""
    tournament, head = store.replayed(tournament_id, None, log.read(tournament_id))
    row = TournamentRow.objects.get(pk=tournament_id)
    found = [
        f"its stored {field} is {getattr(row, field)!r}, but its log gives {value!r}"
        for field, value in store.summary(tournament, head).items()
        if getattr(row, field) != value
    ]
    findable = set(MatchRow.objects.filter(tournament=row).values_list("pk", flat=True))
    for match in tournament.matches.values():
        if match.id not in findable:
            found.append(f"match {match.id} has no row")
        found += _booking_faults(tournament, match)
    return found


def _booking_faults(tournament: Tournament, match: Match) -> Iterator[str]:
    for leg, game_id in legs.game_ids(tournament, match).items():
        where = f"round {match.round}, leg {leg} (game {game_id})"
        try:
            game = games.load(game_id).game
        except GameRow.DoesNotExist:
            yield f"{where} is missing"
            continue
        booked, scored = (
            match.bookings.get(leg),
            booking_of(game_id, game) if game.version else None,
        )
        if booked != scored:
            yield f"{where} is booked as {booked}, but this release scores it as {scored}"
