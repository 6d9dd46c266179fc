"""What was changed after it was entered: results, and a table's own entries."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from games.pages.desk.desk import Desk
from games.reports.games.game_view import GameView
from games.reports.tournaments import history
from games.store.access.roles import Role
from games.store.games import store
from games.words import actors, terms
from scoring.tournament.match import Match
from scoring.tournament.result import How, LegResult


class ChangedResult(NamedTuple):
    match: Match
    sides: str
    before: str
    after: str
    who: str
    at: datetime
    reason: str


class TableCorrection(NamedTuple):
    at: datetime | None
    text: str
    struck: list[str]  # what the entries that it undid had said


def table_corrections(games: Iterable[UUID]) -> list[TableCorrection]:
    """What the table itself undid or corrected in these games, oldest first."""
    found = []
    for stored in map(store.load, games):
        rows = GameView(stored, Role.ORGANISER).history if stored.game.interventions else []
        for row in rows:
            if row.is_correction and row.sent.by == str(Role.TABLE):
                struck = [old.text for old in rows if old.struck and row.number in old.corrected_by]
                found.append(TableCorrection(row.sent.at, row.text, struck))
    return found


def changed_results(desk: Desk, match_id: UUID | None = None) -> list[ChangedResult]:
    """Newest first. A withdrawn draw takes its changes with it."""
    wanted = [match_id] if match_id else desk.tournament.matches
    found = [change for change in history.decisions(desk.id) if change.match.id in wanted]
    who = actors.names(change.actor for change in found)
    return [_in_words(desk, change, who[change.actor]) for change in reversed(found)]


def _in_words(desk: Desk, change: history.ResultChange, who: str) -> ChangedResult:
    match = desk.tournament.matches[change.match.id]
    sides = desk.names.of_sides(match)
    before, after = _results(change.before, sides), _results(change.after, sides)
    title = desk.names.of_match(match)
    return ChangedResult(change.match, title, before, after, who, change.at, change.reason)


def _results(results: tuple[LegResult, ...], sides: list[str]) -> str:
    scores = terms.leg_results(results, sides)
    if results and results[0].how in (How.FORFEIT, How.NO_SHOW):
        return f"{scores} ({terms.HOW[results[0].how]})"
    return scores or _("No result yet")
