"""What the desk writes in a match: a final score, a leg's winner, or that time was not called."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from games.store import recording
from games.store.access.roles import Holder, Role
from games.store.games import reasons
from games.store.games import store as games
from games.store.games.store import StoredGame
from games.store.log import events as log
from games.store.log import locks
from games.store.people import notes
from games.store.tournaments import legs, store
from games.store.tournaments.booking import is_a_table
from scoring.entries import Action, Result, Ruling, Time
from scoring.fields import Json
from scoring.game import Game
from scoring.sheet import Reason
from scoring.stored.spelling import respelt
from scoring.tournament import results, table_limits
from scoring.tournament.events import Event
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.result import NOT_BEGUN
from scoring.tournament.state import Tournament

_MOVE_THE_COUNT = (Action.POINTS, Action.FORFEIT_HAND, Action.REDEAL)


def enter_score(
    match_id: UUID, leg: int, points: Sequence[int], holder: Holder, reason: str = ""
) -> None:
    """Record a leg's final score as an entry of its game, or as a correction if the game is over.

    Raises `Objection`, or the game's `Refusal`."""
    tournament_id = store.tournament_of(match_id)
    with locks.writing(tournament_id):
        stored = game_of(store.load(tournament_id), match_id, leg)
        game_id, game = stored.id, stored.game
        entry: Json = {"type": "result", "points": list(points)}
        if game.outcome:
            if game.outcome.reason is Reason.RESULT and game.totals == tuple(points):
                return
            entry = _correction_to(entry, game, reason)
        recording.record(
            game_id, entry, client_id=str(uuid4()), after=game.version, holder=holder, reason=reason
        )


def clear_score(match_id: UUID, leg: int, holder: Holder) -> None:
    """Strike out a leg's typed score. Whatever it had covered counts again.

    Raises `Objection`, or the game's `Refusal`."""
    tournament_id = store.tournament_of(match_id)
    with locks.writing(tournament_id):
        stored = game_of(store.load(tournament_id), match_id, leg)
        typed = [line.number for line in stored.game.lines if isinstance(line.entry, Result)]
        if not typed:
            return
        changes = [{"entry": number, "with": None} for number in typed] + _overruled(stored)
        _correct(stored, match_id, leg, changes, holder)


def take_back_time(tournament_id: UUID, decide: store.Decision, holder: Holder) -> None:
    """Carry out a decision that lifts a call, and strike it out where a phone has passed it on."""
    with locks.writing(tournament_id):
        before = store.load(tournament_id)
        after = store.act(tournament_id, decide, actor=holder.actor)
        for match in after.unfinished:
            leg = match.open_leg or 0
            was_timed = match.id in before.matches and before.matches[match.id].is_timed(leg)
            if was_timed and not match.is_timed(leg) and match.bookings.get(leg, NOT_BEGUN).game:
                stored = game_of(after, match.id, leg)
                calls = (line.number for line in stored.game.lines if isinstance(line.entry, Time))
                if changes := [{"entry": number, "with": None} for number in calls]:
                    _correct(stored, match.id, leg, changes, holder)


def game_of(tournament: Tournament, match_id: UUID, leg: int) -> StoredGame:
    """Raises `Objection` unless the leg is a game of Tressette that has been reached."""
    match = tournament.match(match_id)
    game_id = legs.game_ids(tournament, match).get(leg)
    if game_id is None or leg not in match.legs_reached:
        raise Objection(Ground.UNKNOWN_LEG)
    return games.load(game_id)


def name_winner(
    match_id: UUID, leg: int, side: int | None, holder: Holder, reason: str = ""
) -> None:
    """Say who won a leg, or with no side take that back. Raises `Objection`.

    A table may do so only for a game such as briscola: it scores its Tressette."""
    tournament_id = store.tournament_of(match_id)

    def decide(tournament: Tournament) -> list[Event]:
        if not results.name_winner(tournament, match_id, leg, side):
            return []
        match = tournament.match(match_id)
        if holder.role < Role.REFEREE:
            if not match.plan.leg(leg).is_side_game:
                raise Objection(Ground.UNKNOWN_LEG)
            table_limits.check_match(tournament, match, leg, changes_result=True)
            if leg in match.bookings and not is_a_table(_booked_by(tournament_id, match_id, leg)):
                raise Objection(Ground.REFEREES_ENTRY)
        note = notes.keep(reason) if reason else None
        return results.name_winner(tournament, match_id, leg, side, note)

    store.act(tournament_id, decide, actor=holder.actor)


def _correct(
    stored: StoredGame, match_id: UUID, leg: int, changes: list[Json], holder: Holder
) -> None:
    """A game that is left with no entry has not begun."""
    assert stored.tournament_id
    recorded = recording.record(
        stored.id,
        {"type": "correction", "changes": changes},
        client_id=str(uuid4()),
        after=stored.game.version,
        holder=holder,
    )
    if not any(line.entry for line in recorded.stored.game.lines):
        store.act(
            stored.tournament_id,
            lambda tournament: results.book(tournament, match_id, leg, NOT_BEGUN),
            actor=holder.actor,
        )


def _correction_to(result: Json, game: Game, reason: str) -> Json:
    """Replace the last paper result, or else put one in. What was played stays on the scorecard."""
    on_paper = [line for line in game.lines if isinstance(line.entry, Result)]
    place = (on_paper or game.lines)[-1]
    changes = [{"entry" if on_paper else "before": place.number, "with": result}]
    # No ruling may move the typed score or its winner, but each still closes its findings.
    stands = {"type": "ruling", "action": "stands", "reason": reason or "…"}
    later = game.lines[game.lines.index(place) :]
    for line in game.lines:
        action = line.entry.action if isinstance(line.entry, Ruling) else None
        if action is Action.AWARD or (action in _MOVE_THE_COUNT and line in later):
            changes.append({"entry": line.number, "with": stands})
    return {"type": "correction", "changes": changes} | ({"reason": reason} if reason else {})


def _overruled(stored: StoredGame) -> list[Json]:
    """The changes that bring back the rulings which `_correction_to` set aside."""
    standing: dict[int, Json | None] = {}
    set_aside: dict[int, Json] = {}
    for event in stored.events[1:]:
        entry = standing[event.number] = respelt(event.body["entry"])
        changes = entry.get("changes", ())
        is_typed = any((change["with"] or {}).get("type") == "result" for change in changes)
        for change in changes:
            number = change.get("entry", event.number)
            old, standing[number] = standing[number], change["with"]
            if is_typed and old and old["type"] == "ruling":
                set_aside.setdefault(number, old)
            else:
                set_aside.pop(number, None)
    rulings = zip(set_aside, reasons.with_texts(list(set_aside.values())), strict=True)
    return [{"entry": number, "with": ruling} for number, ruling in rulings]


def _booked_by(tournament_id: UUID, match_id: UUID, leg: int) -> str:
    actors = [
        event.actor
        for event in log.read(tournament_id)
        if (event.body.get("match"), event.body.get("leg")) == (str(match_id), leg)
    ]
    return actors[-1]
