"""The one road of an entry, from a page, the API or an import.

Parse, replay, judge, lock, permit, append, update the stored score, notify, book.
"""

from contextlib import suppress
from typing import Any, NamedTuple
from uuid import UUID

from games.access.roles import Holder, Role
from games.log import locks
from games.log import store as log
from games.people.text import tidy
from games.tables import limits, reasons, store
from games.tables.store import StoredGame
from games.tournaments import booking
from games.tournaments import store as tournaments
from scoring.entries import Correction, Entry, Protest, Ruling
from scoring.game import Game, Intervention
from scoring.parsing import read_entry
from scoring.refusal import Refusal
from scoring.tournament.objection import Objection
from scoring.tournament.state import Tournament


class OutOfStepError(Exception):
    """The sender has not seen the game as it is now, or has used that id for another entry."""

    def __init__(self, stored: StoredGame, *, id_reused: bool) -> None:
        self.stored = stored
        self.id_reused = id_reused


class RefereeNeededError(Exception):
    """A table has sent a ruling, or a correction that touches one."""


class Recorded(NamedTuple):
    stored: StoredGame
    added: bool
    """False for a retry of an entry that had already arrived."""
    tournament: Tournament | None = None
    """As it stands, if the entry left it unchanged."""


def record(
    game_id: UUID, sent: Any, *, client_id: str, after: int, holder: Holder, reason: str = ""
) -> Recorded:
    """Raises `Refusal`, `OutOfStepError`, `RefereeNeededError` or a tournament's `Objection`.

    `reason` is booked in the tournament, for an entry that has no field for one."""
    # Memory may be out of date, so only what follows can refuse an entry.
    with suppress(Refusal, Objection):
        if recorded := _from_memory(game_id, sent, client_id, after, holder):
            return recorded
    stored = store.load(game_id)
    entry = _parsed(stored, sent)
    if _has_arrived(stored, sent, client_id):
        return Recorded(store.load(game_id), added=False)
    if holder.role < Role.REFEREE and _touches_a_ruling(stored, entry):
        raise RefereeNeededError
    if after != stored.game.version:
        raise OutOfStepError(stored, id_reused=False)
    # Judged before the lock: a correction replays the game, and on SQLite every table would wait.
    game = _judged(stored, entry, holder)
    with locks.writing(stored.lock):
        if store.load(game_id).head == stored.head:
            permitted = _permitted(stored, game, entry, holder)
            stored = _appended(stored, sent, entry, game, holder.actor, client_id)
            if permitted:
                booking.book(stored, *permitted, holder.actor, reason)
            return Recorded(stored, added=True)
    # Another entry got in first, so this one is now either a retry or out of step.
    return record(game_id, sent, client_id=client_id, after=after, holder=holder, reason=reason)


def preview(stored: StoredGame, sent: Any, holder: Holder) -> Game:
    """The game that this entry would give, with its reasons left out."""
    read_entry(sent, stored.game.table)
    # A reason that looked like a mark would otherwise show somebody else's note.
    unexplained = reasons.rewritten(sent, lambda _reason: reasons.UNKNOWN)
    entry = read_entry(unexplained, stored.game.table)
    game = _judged(stored, entry, holder)
    _permitted(stored, game, entry, holder)
    return game


def _from_memory(
    game_id: UUID, sent: Any, client_id: str, after: int, holder: Holder
) -> Recorded | None:
    """The same steps in one trip to the database, for an entry that changes only its own game.

    It is judged on what this process remembers, and stored only if the log still agrees."""
    stored = store.last_seen(game_id)
    if stored is None or stored.game.version != after:
        return None
    entry = _parsed(stored, sent)
    if isinstance(entry, Intervention):
        return None
    game, tournament, resting_on = _judged(stored, entry, holder), None, {}
    if stored.tournament_id:
        seen = tournaments.last_seen(stored.tournament_id)
        if seen is None:
            return None
        tournament, resting_on[stored.tournament_id] = seen
        place = booking.permit(tournament, stored, game, entry, holder)
        if not booking.is_booked(place, game_id, game):
            return None
    body = {"entry": sent}
    appended = store.append(
        stored, body, game, actor=holder.actor, client_id=client_id, resting_on=resting_on
    )
    return Recorded(appended, added=True, tournament=tournament) if appended else None


def _parsed(stored: StoredGame, sent: Any) -> Entry:
    entry = read_entry(sent, stored.game.table)
    limits.check_length(sent)
    return entry


def _has_arrived(stored: StoredGame, sent: Any, client_id: str) -> bool:
    """Whether this is a retry. Raises `OutOfStepError` if its id came with another entry."""
    earlier = log.find(stored.id, client_id)
    if earlier is None:
        return False
    if reasons.brought_back([earlier.body.get("entry", {})]) != [reasons.rewritten(sent, tidy)]:
        raise OutOfStepError(store.load(stored.id), id_reused=True)
    return True


def _judged(stored: StoredGame, entry: Entry, holder: Holder) -> Game:
    game = limits.record_within(stored.game, entry, holder.role)
    _ = game.findings  # worked out when first asked for, which must not be under the lock
    return game


def _permitted(
    stored: StoredGame, game: Game, entry: Entry, holder: Holder
) -> tuple[booking.Place, log.Head] | None:
    if stored.tournament_id is None:
        return None
    tournament, head = tournaments.latest(stored.tournament_id)
    return booking.permit(tournament, stored, game, entry, holder), head


def _appended(
    stored: StoredGame, sent: Any, entry: Entry, game: Game, actor: str, client_id: str
) -> StoredGame:
    body: dict[str, Any] = {"entry": reasons.put_away(sent)}
    if isinstance(entry, Ruling | Protest):
        body["hand"] = entry.hand or stored.game.default_hand
    if body["entry"] != sent:  # the game in memory must hold marks too, as its replay will
        game = _with_marks(stored.game, game, entry, read_entry(body["entry"], game.table))
    added = store.append(stored, body, game, actor=actor, client_id=client_id, resting_on={})
    assert added, "the lock is held, and the head was checked under it"
    return added


def _with_marks(before: Game, after: Game, entry: Entry, marked: Entry) -> Game:
    """A correction's own reason is on no line of the game, so it needs no second replay."""
    match entry, marked:
        case Correction(changes), Correction(marked_changes) if changes == marked_changes:
            return after
    return before.replay([marked])


def _touches_a_ruling(stored: StoredGame, entry: Entry) -> bool:
    if not isinstance(entry, Correction):
        return isinstance(entry, Ruling)
    replaced = {change.number for change in entry.changes if not change.inserts}
    old = [line.entry for line in stored.game.lines if line.number in replaced]
    new = [change.entry for change in entry.changes]
    return any(isinstance(each, Ruling) for each in old + new)
