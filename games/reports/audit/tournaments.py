"""Checks a tournament's stored summary and bookings against its stream and its games."""

from collections.abc import Iterator
from uuid import UUID

from django.urls import reverse

from games.reports.audit.games import cast_of, result_in_words
from games.store.games import store as games
from games.store.games.models import GameRow
from games.store.log import events as log
from games.store.tournaments import legs, store
from games.store.tournaments.models import MatchRow, TournamentRow
from games.words.seat_names import SeatNames
from scoring.tournament.match import Match
from scoring.tournament.result import Booking, booking_of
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
        found += _booking_faults(row, tournament, match)
    return found


def _booking_faults(row: TournamentRow, tournament: Tournament, match: Match) -> Iterator[str]:
    for leg, game_id in legs.game_ids(tournament, match).items():
        where = f"round {match.round}, leg {leg} (game {game_id})"
        try:
            stored = games.load(game_id)
        except GameRow.DoesNotExist:
            yield f"{where} is missing"
            continue
        booked = match.bookings.get(leg)
        if booked is None and not any(line.entry for line in stored.game.lines):
            continue  # not begun, or cleared at the desk
        scored = booking_of(game_id, stored.game) if stored.game.version else None
        if booked != scored:
            seat_names = cast_of(stored)
            page = reverse("referee:game", args=[game_id])
            yield (
                f"{where} of “{row.name.text}” is booked as {_in_words(booked, seat_names)}, "
                f"but this release scores it as {_in_words(scored, seat_names)}. "
                "The tournament keeps what was booked. To have a winner booked anew, "
                f"open {page} as a referee and award the game."
            )


def _in_words(booking: Booking | None, seat_names: SeatNames) -> str:
    if booking is None:
        return "not begun"
    result = booking.result
    words = result_in_words(result.winners, result.counts, seat_names) if result else "in play"
    return f"{words}, with a finding open" if booking.disputed else words
