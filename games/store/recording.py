"""The one road of an entry, from a page, the API or an import."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from games.store.access.roles import Holder, Role
from games.store.games import limits, reasons, sittings, store
from games.store.games.metadata import NO_METADATA, Metadata
from games.store.games.store import OutOfStepError, StoredGame
from games.store.log import events as log
from games.store.log import locks, notify
from games.store.people.text import tidy
from games.store.tournaments import booking
from games.store.tournaments import store as tournaments
from scoring.entries import Change, Correction, Entry, Protest, Ruling, Totals, Trick
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.refusal import Refusal
from scoring.tournament.objection import Objection
from scoring.tournament.state import Tournament

SILENCE = timedelta(minutes=12)
"""The desk marks a table that has sent nothing for this long, which is about two hands."""


class RefereeNeededError(Exception):
    """A table has sent a ruling, or a correction that touches one."""


class Recorded(NamedTuple):
    stored: StoredGame
    added: bool
    """False for a retry of an entry that had already arrived."""
    tournament: Tournament | None = None
    """As the entry left it."""


class Step(NamedTuple):
    """An entry that has been judged, and is not stored yet."""

    sent: Any
    entry: Entry
    """With its reasons left out: one that looked like a reference would show another's note."""
    hand: int | None
    game: Game
    """As the entry leaves it."""
    metadata: Metadata = NO_METADATA


def record(
    game_id: UUID,
    sent: Any,
    *,
    client_id: str,
    after: int,
    holder: Holder,
    reason: str = "",
    metadata: Metadata = NO_METADATA,
    loaded: StoredGame | None = None,
) -> Recorded:
    """Raises `Refusal`, `OutOfStepError`, `RefereeNeededError` or a tournament's `Objection`.

    `loaded` spares a query. If the log has moved on from it, nothing is stored."""
    stored = loaded or store.load(game_id)
    entry = parsed(stored.game, sent)
    try:
        _check_role(stored.game, entry, holder)
        if after != stored.game.version:
            raise OutOfStepError
        step = _judged(stored.game, sent, entry, holder, metadata)
        return write(stored, {client_id: step}, holder, reason)
    except (OutOfStepError, RefereeNeededError, Refusal):
        if _has_arrived(game_id, sent, client_id):  # so this is a retry, and no fault
            return Recorded(store.load(game_id), added=False)
        raise


def judge(stored: StoredGame, entries: Iterable[Any], holder: Holder) -> list[Step]:
    """What these entries would give in turn. Raises what `record` does, and stores nothing.

    Call it before the lock: a correction replays the game, and on SQLite every table would wait."""
    tournament = tournaments.load(stored.tournament_id) if stored.tournament_id else None
    steps = []
    for sent in entries:
        entry = parsed(stored.game, sent)
        _check_role(stored.game, entry, holder)
        steps.append(_judged(stored.game, sent, entry, holder))
        if tournament:
            booking.permit(tournament, stored, steps[-1].game, entry, holder)
        stored = replace(stored, game=steps[-1].game)
    return steps


def refuses_undo(
    stored: StoredGame, undo: Any, holder: Holder, tournament: Tournament | None
) -> bool:
    """Whether `record` would refuse this correction, which takes back the last thing done."""
    game = stored.game
    try:
        entry = parsed(game, undo)
        _check_role(game, entry, holder)
        if not _is_plain_undo(stored, entry):
            judge(stored, [undo], holder)
            return False
        # Every state asks this, so it is judged with no replay: as the entry itself would be.
        limits.record_within(game, entry, holder.role, judge=lambda same, _entry: same)
        if tournament and (newest := game.lines[-1].entry):
            booking.permit(tournament, stored, game, newest, holder)
    except (Objection, RefereeNeededError, Refusal):
        return True
    return False


def _is_plain_undo(stored: StoredGame, undo: Entry) -> bool:
    """It strikes out the newest line, and that line bears on nothing that a tournament guards."""
    game = stored.game
    number, newest, _ = game.lines[-1]
    if not (isinstance(undo, Correction) and undo.changes == (Change(number, None, False),)):
        return False
    is_play = isinstance(newest, Trick | Totals) and game.outcome is None
    has_no_finding = all(finding.entry != number for finding in game.findings)
    return stored.tournament_id is None or (is_play and has_no_finding)


def write(
    stored: StoredGame, steps: Mapping[str, Step], holder: Holder, reason: str = ""
) -> Recorded:
    """Stores all of the steps, each under its client's id, or none.

    Raises `OutOfStepError` or an `Objection`. `reason` is booked in the tournament, for an entry
    that has no field for one."""
    first, tournament, stored_entries = stored, None, []
    with locks.writing(stored.lock):
        for client_id, step in steps.items():
            body, game = _body(step.sent, step.hand) | step.metadata.as_json(), step.game
            stored_entries.append(body["entry"])
            if len(stored_entries) == len(steps) and any(map(_leaves_a_reason, stored_entries)):
                # The game in memory must hold the references, as its replay will.
                game = first.game.replay(read_entry(each, game.table) for each in stored_entries)
            added = store.append(stored, body, game, actor=holder.actor, client_id=client_id)
            tournament = booking.book(stored, added, step.entry, holder, reason)
            stored = added
        notify.changed(stored.id, *_shown_elsewhere(first, stored))
    return Recorded(stored, added=True, tournament=tournament)


def _shown_elsewhere(before: StoredGame, after: StoredGame) -> list[UUID]:
    """The topics that show more of a game than its booking. An ordinary trick changes none."""
    if after.tournament_id is None:
        return sittings.sharing_a_tally(before, after)
    is_news = (
        after.game.finished_totals != before.game.finished_totals
        or len(after.game.interventions) > len(before.game.interventions)
        or after.last.at - before.last.at >= SILENCE
    )
    return [notify.tables_of(after.tournament_id), UUID(after.scope)] if is_news else []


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


def parsed(game: Game, sent: Any) -> Entry:
    """With its reasons left out. Raises `Refusal`."""
    entry = read_entry(sent, game.table)
    limits.check_length(sent)
    unexplained = reasons.rewritten(sent, lambda _reason: reasons.UNKNOWN)
    return entry if unexplained == sent else read_entry(unexplained, game.table)


def _check_role(game: Game, entry: Entry, holder: Holder) -> None:
    if holder.role < Role.REFEREE and _touches_a_ruling(game, entry):
        raise RefereeNeededError


def _has_arrived(game_id: UUID, sent: Any, client_id: str) -> bool:
    """Raises `OutOfStepError` if this id came with another entry."""
    earlier = log.find(game_id, client_id)
    if earlier is None:
        return False
    if reasons.with_texts([earlier.body.get("entry", {})]) != [reasons.rewritten(sent, tidy)]:
        raise OutOfStepError(id_reused=True)
    return True


def _judged(
    before: Game, sent: Any, entry: Entry, holder: Holder, metadata: Metadata = NO_METADATA
) -> Step:
    game = limits.record_within(before, entry, holder.role)
    _ = game.findings  # worked out when first asked for, which must not be under the lock
    return Step(sent, entry, hand_concerned(before, entry), game, metadata)


def _body(sent: Any, hand: int | None) -> dict[str, Any]:
    return {"entry": reasons.with_references(sent)} | ({} if hand is None else {"hand": hand})


def _leaves_a_reason(entry: dict[str, Any]) -> bool:
    """A correction's own reason is on no line of the game."""
    written = [change["with"] for change in entry.get("changes") or [{"with": entry}]]
    return any(each and each.get("reason") for each in written)


def _touches_a_ruling(game: Game, entry: Entry) -> bool:
    if not isinstance(entry, Correction):
        return isinstance(entry, Ruling)
    replaced = {change.number for change in entry.changes if not change.inserts}
    old = [line.entry for line in game.lines if line.number in replaced]
    new = [change.entry for change in entry.changes]
    return any(isinstance(each, Ruling) for each in old + new)
