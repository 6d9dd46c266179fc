"""The one road of an entry, from a page, the API or an import."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from games.store.access.roles import Holder, Role
from games.store.games import limits, reasons, sittings, store
from games.store.games.marks import UNMARKED, Marks
from games.store.games.store import OutOfStepError, StoredGame
from games.store.log import events as log
from games.store.log import locks, notify
from games.store.people.text import tidy
from games.store.tournaments import booking
from games.store.tournaments import store as tournaments
from scoring.entries import Correction, Entry, Protest, Ruling
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.refusal import Refusal
from scoring.tournament.state import Tournament


class RefereeNeededError(Exception):
    """A table has sent a ruling, or a correction that touches one."""


class Recorded(NamedTuple):
    stored: StoredGame
    added: bool
    """False for a retry of an entry that had already arrived."""
    tournament: Tournament | None = None
    """As the entry left it."""


def record(
    game_id: UUID,
    sent: Any,
    *,
    client_id: str,
    after: int,
    holder: Holder,
    reason: str = "",
    marks: Marks = UNMARKED,
    loaded: StoredGame | None = None,
) -> Recorded:
    """Raises `Refusal`, `OutOfStepError`, `RefereeNeededError` or a tournament's `Objection`.

    `reason` is booked in the tournament, for an entry that has no field for one.
    `loaded` spares a query. If the log has moved on from it, nothing is stored."""
    stored = loaded or store.load(game_id)
    entry = _parsed(stored, sent)
    try:
        _check_sender(stored, entry, after, holder)
        # Before the lock: a correction replays the game, and on SQLite every table would wait.
        game = _judged(stored, entry, holder)
        with locks.writing(stored.lock):
            added = _appended(stored, sent, entry, game, holder.actor, client_id, marks)
            tournament = booking.book(stored, added, entry, holder, reason)
            others = sittings.sharing_a_tally(stored, added)
            notify.changed(*{added.id, added.lock, UUID(added.scope), *others})
    except (OutOfStepError, RefereeNeededError, Refusal):
        if _has_arrived(game_id, sent, client_id):  # so this is a retry, and no fault
            return Recorded(store.load(game_id), added=False)
        raise
    return Recorded(added, added=True, tournament=tournament)


def record_whole(
    stored: StoredGame, entries: Sequence[tuple[Any, int | None]], game: Game, *, actor: str
) -> None:
    """Fills a new friendly game, in the transaction that made it, with entries that give `game`.

    Each comes with its `hand_concerned`. They were judged beforehand: `record` would judge each
    under that transaction's lock, and on SQLite every table would wait."""
    store.append_all(stored, [_body(sent, hand) for sent, hand in entries], game, actor=actor)


def hand_concerned(before: Game, entry: Entry) -> int | None:
    """Stored with a ruling or a protest, so that a later correction cannot move it."""
    return (entry.hand or before.default_hand) if isinstance(entry, Ruling | Protest) else None


def preview(stored: StoredGame, sent: Any, holder: Holder) -> Game:
    """The game that this entry would give, with its reasons left out."""
    read_entry(sent, stored.game.table)
    # A reason that looked like a mark would otherwise show somebody else's note.
    unexplained = reasons.rewritten(sent, lambda _reason: reasons.UNKNOWN)
    entry = read_entry(unexplained, stored.game.table)
    _check_sender(stored, entry, stored.game.version, holder)
    game = _judged(stored, entry, holder)
    if stored.tournament_id:
        booking.permit(tournaments.load(stored.tournament_id), stored, game, entry, holder)
    return game


def _parsed(stored: StoredGame, sent: Any) -> Entry:
    entry = read_entry(sent, stored.game.table)
    limits.check_length(sent)
    return entry


def _check_sender(stored: StoredGame, entry: Entry, after: int, holder: Holder) -> None:
    if holder.role < Role.REFEREE and touches_a_ruling(stored.game, entry):
        raise RefereeNeededError
    if after != stored.game.version:
        raise OutOfStepError


def _has_arrived(game_id: UUID, sent: Any, client_id: str) -> bool:
    """Raises `OutOfStepError` if this id came with another entry."""
    earlier = log.find(game_id, client_id)
    if earlier is None:
        return False
    if reasons.brought_back([earlier.body.get("entry", {})]) != [reasons.rewritten(sent, tidy)]:
        raise OutOfStepError(id_reused=True)
    return True


def _judged(stored: StoredGame, entry: Entry, holder: Holder) -> Game:
    game = limits.record_within(stored.game, entry, holder.role)
    _ = game.findings  # worked out when first asked for, which must not be under the lock
    return game


def _appended(
    stored: StoredGame,
    sent: Any,
    entry: Entry,
    game: Game,
    actor: str,
    client_id: str,
    marks: Marks,
) -> StoredGame:
    body = _body(sent, hand_concerned(stored.game, entry)) | marks.as_json()
    if body["entry"] != sent:  # the game in memory must hold marks too, as its replay will
        game = _with_marks(stored.game, game, entry, read_entry(body["entry"], game.table))
    return store.append(stored, body, game, actor=actor, client_id=client_id)


def _body(sent: Any, hand: int | None) -> dict[str, Any]:
    return {"entry": reasons.put_away(sent)} | ({} if hand is None else {"hand": hand})


def _with_marks(before: Game, after: Game, entry: Entry, marked: Entry) -> Game:
    """A correction's own reason is on no line of the game, so it needs no second replay."""
    match entry, marked:
        case Correction(changes), Correction(marked_changes) if changes == marked_changes:
            return after
    return before.replay([marked])


def touches_a_ruling(game: Game, entry: Entry) -> bool:
    if not isinstance(entry, Correction):
        return isinstance(entry, Ruling)
    replaced = {change.number for change in entry.changes if not change.inserts}
    old = [line.entry for line in game.lines if line.number in replaced]
    new = [change.entry for change in entry.changes]
    return any(isinstance(each, Ruling) for each in old + new)
