"""Checks a game's stored score against its log, and says what differs in an organiser's words."""

from collections.abc import Iterator, Sequence
from typing import Any

from games.store.games import store
from games.store.games.models import GameRow
from games.store.games.store import StoredGame
from games.store.people.names import names_at_a_table
from games.words.cards import dashed
from games.words.seat_names import SeatNames


def score_faults(row: GameRow, replayed: StoredGame) -> Iterator[str]:
    summary = store.summary(replayed)
    differences = [
        f"the stored {column} is {kept}, a replay gives {value}"
        for column, value in summary.items()
        if (kept := getattr(row, column)) != value
    ]
    if not differences:
        return
    seat_names = cast_of(replayed)
    kept, scored = (_score_in_words(score, seat_names) for score in (row.score, summary["score"]))
    if kept != scored:
        game = f"the game of {row.created:%Y-%m-%d} between {' and '.join(seat_names.sides)}"
        differences = [f"{game} is listed as {kept}, but this release scores it as {scored}"]
    yield (
        f"scored differently: {'; '.join(differences)}. Run `verify --rebuild` to list it as its "
        "own page shows it; no tournament's result changes."
    )


def cast_of(stored: StoredGame) -> SeatNames:
    return SeatNames.at(stored, names_at_a_table(stored.players))


def result_in_words(winners: Sequence[int], totals: Sequence[int], seat_names: SeatNames) -> str:
    score = dashed(totals)
    if not winners:
        return f"in play at {score}"
    return f"won by {' and '.join(map(seat_names.side, winners))} at {score}"


def _score_in_words(score: dict[str, Any], seat_names: SeatNames) -> str:
    return result_in_words(score.get("winners", ()), score.get("totals", ()), seat_names)
