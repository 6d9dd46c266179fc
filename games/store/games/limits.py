"""How large a game may grow. Anyone can start one, and a correction replays all of it."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from games.store.access.roles import Role
from games.store.games import reasons
from scoring.entries import Correction, Entry, Protest, Ruling
from scoring.game import Game, Intervention
from scoring.hand import Hand
from scoring.refusal import Refusal, Why

LONGEST_ENTRY = 1000
MOST_ENTRIES = 1000
MOST_UNSENT = 400
MOST_HANDS = 200
MOST_IN_A_HAND = 100
MOST_CORRECTIONS = 100
MOST_CHANGES = 500
MOST_RULINGS = 20
MOST_PROTESTS = 20
KEPT_FOR_THE_REFEREE = 10
"""Entries, corrections and changes: a table cannot leave a referee no room to mend its game."""


def check_length(sent: dict[str, Any]) -> None:
    """A well-formed entry can still be padded, and the log would keep the padding for ever."""
    longest = LONGEST_ENTRY * len(sent.get("changes") or [sent])
    if len(json.dumps(reasons.rewritten(sent, _left_out))) > longest:
        raise Refusal(Why.TOO_LONG, field="entry", limit=longest)


def record_within(
    game: Game, entry: Entry, role: Role, judge: Callable[[Game, Entry], Game] = Game.record
) -> Game:
    """`game.record(entry)`, unless the game has no room for it. Raises `Refusal`."""
    kept = 0 if role >= Role.REFEREE else KEPT_FOR_THE_REFEREE
    _require(game.version + 1, MOST_ENTRIES - kept)
    if isinstance(entry, Correction | Ruling | Protest):
        _check_interventions(game, entry, kept)
    after = judge(game, entry)
    if not isinstance(entry, Ruling | Protest):
        dealt = after.play.dealt
        _require(after.play.begun, MOST_HANDS)
        for hand in dealt if isinstance(entry, Correction) else dealt[-2:]:
            _require(_length(hand), MOST_IN_A_HAND)
    return after


def _left_out(reason: str) -> str:
    """A reason has a limit of its own."""
    if len(reason) > reasons.LONGEST_REASON:
        raise Refusal(Why.TOO_LONG, field="reason", limit=reasons.LONGEST_REASON)
    return ""


def _check_interventions(game: Game, entry: Intervention, kept: int) -> None:
    """One that was struck out still counts, since it is still replayed."""
    most = {
        "Correction": MOST_CORRECTIONS - kept,
        "Change": MOST_CHANGES - kept,
        "Ruling": MOST_RULINGS,
        "Protest": MOST_PROTESTS,
    }
    earlier = _kinds(game.interventions)
    for kind, count in _kinds([entry]).items():
        if kind in most:
            _require(earlier[kind] + count, most[kind])


def _kinds(entries: Iterable[Intervention]) -> Counter[str]:
    parts: list[object] = []
    for entry in entries:
        changes = entry.changes if isinstance(entry, Correction) else ()
        parts += [entry, *changes, *(change.entry for change in changes)]
    return Counter(type(part).__name__ for part in parts)


def _length(hand: Hand) -> int:
    steps = (step for deal in (*hand.voided, hand) for step in deal.steps)
    return sum(not isinstance(step.what, (Ruling, Protest)) for step in steps)


def _require(count: int, most: int) -> None:
    if count > most:
        raise Refusal(Why.GAME_FULL, limit=most)
