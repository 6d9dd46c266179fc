"""Where a game meets its tournament: before an entry is stored, and after."""

from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from django.db.models import F

from games.store.access.roles import Holder, Role, role_of
from games.store.games import reasons
from games.store.games.store import StoredGame
from games.store.log import events as log
from games.store.people import notes
from games.store.tournaments import store
from games.store.tournaments.models import TournamentRow
from scoring.entries import Correction, Entry
from scoring.game import Game
from scoring.tournament import results, table_limits
from scoring.tournament.lineup import leg_of
from scoring.tournament.match import Match
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.result import Booking, booking_of
from scoring.tournament.state import Tournament


class BookedLeg(NamedTuple):
    tournament: Tournament
    match: Match
    leg: int


def place_of(stored: StoredGame) -> BookedLeg | None:
    """None once a new draw or a substitute has taken the game out of its tournament."""
    assert stored.tournament_id
    return place_in(store.load(stored.tournament_id), stored)


def place_in(tournament: Tournament, stored: StoredGame) -> BookedLeg | None:
    match = tournament.matches.get(UUID(stored.scope))
    leg = leg_of(tournament, match, stored.id) if match else None
    return BookedLeg(tournament, match, leg) if match and leg else None


def permit(
    tournament: Tournament, stored: StoredGame, after: Game, entry: Entry, holder: Holder
) -> BookedLeg:
    """Raises `Objection` unless this holder may record the entry, which would give `after`."""
    place = place_in(tournament, stored)
    if place is None:
        raise Objection(Ground.GAME_REPLACED)
    if holder.role >= Role.REFEREE:
        return place
    before = stored.game
    changes_result = booking_of(stored.id, before).result != booking_of(stored.id, after).result
    table_limits.check_match(*place, changes_result=changes_result)
    referees = referees_entries(stored) if isinstance(entry, Correction) else set()
    table_limits.check_entry(before, after, entry, referees)
    return place


def book(
    before: StoredGame, after: StoredGame, entry: Entry, holder: Holder, reason: str
) -> Tournament | None:
    """Bring a game's tournament, if it has one, up to date with its last entry, under its lock.

    Raises `Objection` unless this holder may record that entry. Most entries change nothing."""
    if before.tournament_id is None:
        return None
    latest = store.latest(before.tournament_id)
    _, match, leg = permit(latest.tournament, before, after.game, entry, holder)
    if latest.tournament.is_finished:
        row = TournamentRow.objects.filter(pk=before.tournament_id)
        row.update(late_entries=F("late_entries") + 1)
    booking = to_book(match.bookings.get(leg), before, after.game)
    if match.bookings.get(leg) == booking:
        return latest.tournament
    reason = reason or _last_reason(after)
    note = notes.keep(reason) if reason else None
    return store.act_on(
        before.tournament_id,
        latest,
        lambda tournament: results.book(tournament, match.id, leg, booking, note),
        actor=holder.actor,
    )


def to_book(booked: Booking | None, before: StoredGame, after: Game) -> Booking:
    """A booked result stands until an entry changes the game's. A mended rule may score the game
    differently, and a protest or a ruling that changes nothing must not bring that in unasked."""
    booking = booking_of(before.id, after)
    unchanged = booking.result == booking_of(before.id, before.game).result
    if booked and booked.game == before.id and unchanged:
        return replace(booking, result=booked.result)
    return booking


def is_booked_otherwise(stored: StoredGame) -> bool:
    """Whether its tournament holds a result from before a rule was mended."""
    place = place_of(stored) if stored.tournament_id else None
    booked = place.match.bookings.get(place.leg) if place else None
    return booked is not None and booked.result != booking_of(stored.id, stored.game).result


def is_a_table(actor: str) -> bool:
    return role_of(actor) == str(Role.TABLE)


def referees_entries(stored: StoredGame) -> set[int]:
    """The numbers of those that the desk or a referee recorded or corrected."""
    numbers = set()
    for event in stored.events[1:]:
        if not is_a_table(event.actor):
            changes = event.body["entry"].get("changes") or ()
            numbers |= {event.number, *(change.get("entry") for change in changes)}
    return numbers


def _last_reason(stored: StoredGame) -> str:
    if not stored.game.interventions:  # only they have reasons
        return ""
    (last,) = log.read(stored.id, after=stored.head.number - 1)
    (entry,) = reasons.with_texts([last.body["entry"]])
    return entry.get("reason") or ""
