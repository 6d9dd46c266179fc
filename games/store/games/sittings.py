"""A friendly table's games, read as sittings.

Each game's id gives the next one's, and its first event notes the company and the terms. The tally
is never stored, so a correction to any game reaches it.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from uuid import UUID, uuid5

from django.db.models import Q

from games.store.games.models import GameRow
from games.store.games.store import StoredGame
from games.store.log import events as log
from scoring.sitting import Partnering, Players, SeatedGame, SittingTerms, Tally, tally
from scoring.stored.tables import stored_table

_SCORES = GameRow.objects.values_list("id", "status", "score", "version", "cancelled_at")


class SittingNote(NamedTuple):
    company: Players
    terms: SittingTerms = SittingTerms()
    opens: bool = False
    """The tally starts again with this game."""

    @classmethod
    def of(cls, body: dict[str, Any]) -> "SittingNote":
        """A game without one goes on an open-ended sitting of its own players."""
        if "sitting" not in body:
            return cls(tuple(body["players"]))
        note = body["sitting"]
        terms = SittingTerms(Partnering(note["partners"]), note["best_of"])
        return cls(tuple(note["company"]), terms, note["opens"])

    def as_json(self) -> dict[str, Any]:
        return {"company": self.company, "opens": self.opens, **self.terms._asdict()}


class ChainedGame(NamedTuple):
    id: UUID
    status: str
    totals: list[int]
    seated: SeatedGame
    note: SittingNote
    is_cancelled: bool


@dataclass(frozen=True)
class Sitting:
    games: list[ChainedGame]

    @property
    def company(self) -> Players:
        return self.games[-1].note.company

    @property
    def terms(self) -> SittingTerms:
        return self.games[-1].note.terms

    def tally(self, terms: SittingTerms) -> Tally:
        return tally(self.company, [game.seated for game in self.games], terms.best_of)


def following(game_id: UUID) -> UUID:
    return uuid5(game_id, "again")


def chain_of(stored: StoredGame) -> list[ChainedGame]:
    """Every game of this friendly table, in order, with no replay."""
    rows = {row[0]: row[1:] for row in _SCORES.filter(scope=stored.scope)}
    openings = {stored.id: stored.opening}
    if others := rows.keys() - openings.keys():
        firsts = log.read_many(others, Q(number=0))
        openings |= {game_id: next(events).body for game_id, events in firsts.items()}
    chain, game_id = [], UUID(stored.scope)
    while game_id in rows:
        (status, score, version, cancelled_at), body = rows[game_id], openings[game_id]
        seated = SeatedGame(stored_table(body), tuple(body["players"]), tuple(score["winners"]))
        note, is_cancelled = SittingNote.of(body), version == cancelled_at
        chain.append(ChainedGame(game_id, status, score["totals"], seated, note, is_cancelled))
        game_id = following(game_id)
    return [_as_loaded(game, stored) if game.id == stored.id else game for game in chain]


def _as_loaded(game: ChainedGame, stored: StoredGame) -> ChainedGame:
    """So that a game and its tally agree, even if an entry has arrived since it was loaded."""
    played = stored.game
    seated = replace(game.seated, winners=played.outcome.winners if played.outcome else ())
    return game._replace(status=played.status, totals=list(played.totals), seated=seated)


def sitting_of(game_id: UUID, chain: list[ChainedGame]) -> Sitting:
    runs: list[list[ChainedGame]] = []
    for game in chain:
        if game.is_cancelled and game.id != game_id:
            continue
        if game.note.opens or not runs:
            runs.append([])
        runs[-1].append(game)
    return next(Sitting(run) for run in runs if any(game.id == game_id for game in run))


def next_in_play(game_id: UUID, chain: list[ChainedGame]) -> UUID | None:
    later = chain[[game.id for game in chain].index(game_id) + 1 :]
    return next((game.id for game in played(later) if game.status == "playing"), None)


def played(chain: list[ChainedGame]) -> list[ChainedGame]:
    return [game for game in chain if not game.is_cancelled]


def sharing_a_tally(before: StoredGame, after: StoredGame) -> list[UUID]:
    """The games whose screens this entry may change: by a result, or by undoing a cancellation."""
    if not (before.game.outcome or after.game.outcome or before.is_blank):
        return []
    return list(GameRow.objects.filter(scope=after.scope).values_list("id", flat=True))
