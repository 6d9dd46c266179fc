"""The one road of an entry, from a page, the API or an import.

Parse, lock, replay, decide, append, update the stored score, book, notify.
"""

from typing import Any, NamedTuple
from uuid import UUID

from games.access.roles import Holder, Role
from games.live import notify
from games.log import locks
from games.log import store as log
from games.people.text import tidy
from games.tables import reasons, store
from games.tables.store import StoredGame
from games.tournaments import booking
from scoring.entries import Correction, Entry, Protest, Ruling
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.refusal import Refusal, Why

MOST_ENTRIES = 3000
MOST_CORRECTIONS = 300
"""Lower, because each can cost a replay of the whole game."""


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


def record(game_id: UUID, sent: Any, *, client_id: str, after: int, holder: Holder) -> Recorded:
    """Raises `Refusal`, `OutOfStepError`, `RefereeNeededError` or a tournament's `Objection`."""
    known = store.load(game_id)
    entry = read_entry(sent, known.game.table)
    with locks.writing(known.lock):
        stored = store.load(game_id)
        if earlier := log.find(game_id, client_id):
            if not _is_the_same(earlier, sent):
                raise OutOfStepError(stored, id_reused=True)
            return Recorded(stored, added=False)
        if holder.role < Role.REFEREE and _touches_a_ruling(stored, entry):
            raise RefereeNeededError
        if after != stored.game.version:
            raise OutOfStepError(stored, id_reused=False)
        game = decide(stored, entry, holder)
        body: dict[str, Any] = {"entry": reasons.put_away(sent)}
        if isinstance(entry, Ruling | Protest):
            body["hand"] = entry.hand or stored.game.default_hand
        if body["entry"] != sent:  # the game in memory must hold marks too, as its replay will
            game = stored.game.replay([read_entry(body["entry"], game.table)])
        stored = store.append(stored, body, game, actor=holder.actor, client_id=client_id)
        if stored.tournament_id:
            booking.book(stored, holder.actor)
        notify.changed(stored.id, stored.tournament_id, UUID(stored.scope))
    return Recorded(stored, added=True)


def preview(stored: StoredGame, sent: Any, holder: Holder) -> Game:
    """The game that this entry would give, with its reasons left out."""
    read_entry(sent, stored.game.table)
    # A reason that looked like a mark would otherwise show somebody else's note.
    unexplained = reasons.rewritten(sent, lambda _reason: reasons.UNKNOWN)
    return decide(stored, read_entry(unexplained, stored.game.table), holder)


def decide(stored: StoredGame, entry: Entry, holder: Holder) -> Game:
    """The game that this entry would give. Nothing is stored."""
    _check_room(stored.game, entry)
    game = stored.game.record(entry)
    if stored.tournament_id:
        booking.permit(stored, game, entry, holder)
    return game


def _check_room(game: Game, entry: Entry) -> None:
    if game.version >= MOST_ENTRIES:
        raise Refusal(Why.GAME_FULL, limit=MOST_ENTRIES)
    if isinstance(entry, Correction) and game.corrections >= MOST_CORRECTIONS:
        raise Refusal(Why.GAME_FULL, limit=MOST_CORRECTIONS)


def _is_the_same(earlier: log.Stored, sent: Any) -> bool:
    stored = earlier.body.get("entry")
    return stored is not None and reasons.brought_back([stored]) == [reasons.rewritten(sent, tidy)]


def _touches_a_ruling(stored: StoredGame, entry: Entry) -> bool:
    if not isinstance(entry, Correction):
        return isinstance(entry, Ruling)
    replaced = {change.number for change in entry.changes if not change.inserts}
    old = [line.entry for line in stored.game.lines if line.number in replaced]
    new = [change.entry for change in entry.changes]
    return any(isinstance(each, Ruling) for each in old + new)
