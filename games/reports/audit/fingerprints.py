"""Checks the log against a fingerprint that was kept elsewhere, such as on a scorecard."""

import re

from games.reports.audit.games import cast_of
from games.store.games import store
from games.store.games.models import GameRow
from games.store.games.store import StoredGame
from games.store.log import chain
from games.store.log import events as log
from games.store.log.models import Event
from games.words.cards import points

SHORTEST = 16  # few enough to type, and too many to forge


class MismatchError(Exception):
    """The log is not the one that the fingerprint was taken of."""


def read(typed: str) -> str:
    """A fingerprint or its beginning, however it was spaced. Raises ValueError."""
    digits = "".join(typed.split()).lower()
    if not re.fullmatch(rf"[0-9a-f]{{{SHORTEST},64}}", digits):
        raise ValueError(
            "A fingerprint is 64 characters, each 0 to 9 or a to f."
            f" Give at least its first {SHORTEST}."
        )
    return digits


def check(fingerprint: str) -> list[str]:
    """What the fingerprint vouches for, to compare with the paper. Raises `MismatchError`."""
    of_games = Event.objects.filter(stream__in=GameRow.objects.values("id"))
    found = of_games.filter(hash__startswith=fingerprint).first()
    if found is None:
        raise MismatchError(
            "No game has this fingerprint. If it is typed correctly,"
            " the game's log was altered or cut short, or the game is another club's."
        )
    if broken := chain.faults(found.stream):
        raise MismatchError(f"Game {found.stream} has a broken chain: {'; '.join(broken)}.")
    events = log.read(found.stream)
    then = store.replayed(found.stream, None, events[: found.number + 1])
    report = [f"Game {found.stream} is unaltered up to entry {found.number}: {_score(then)}."]
    if later := events[found.number + 1 :]:
        now = store.replayed(found.stream, then, later)
        report.append(f"Entries made since: {len(later)}. They give {_score(now)}.")
    return report


def _score(stored: StoredGame) -> str:
    counts = zip(cast_of(stored).sides, stored.game.total_thirds, strict=True)
    return ", ".join(f"{side} {points(thirds)}" for side, thirds in counts)
