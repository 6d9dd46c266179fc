"""Every result that was changed, with both values, who changed it and why."""

from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from games.store.log import events as log
from games.store.people import notes
from scoring.tournament.codec import read_event
from scoring.tournament.events import Booked, Forfeited
from scoring.tournament.evolve import begin, evolve
from scoring.tournament.match import Match
from scoring.tournament.result import LegResult

# The log does not say which events one press wrote. Nobody fills in a second form so quickly.
AT_ONCE = timedelta(seconds=2)


class ResultChange(NamedTuple):
    match: Match  # As the change left it.
    before: tuple[LegResult, ...]  # Leg by leg.
    after: tuple[LegResult, ...]
    actor: str
    at: datetime
    reason: str
    leg: int | None  # None for a forfeit.


def changes(tournament_id: UUID) -> list[ResultChange]:
    """Forfeits, and results that came with a reason or after another; oldest first."""
    stream = log.read(tournament_id)
    events = [read_event(stored.body) for stored in stream]
    reasons = notes.texts(filter(None, (getattr(event, "reason", None) for event in events)))
    tournament = begin(events[0])
    decided: set[tuple[UUID, int]] = set()
    found = []
    for stored, event in zip(stream, events, strict=True):
        earlier, tournament = tournament, evolve(tournament, event)
        if not isinstance(event, Booked | Forfeited):
            continue
        is_first = isinstance(event, Booked) and (event.match, event.leg) not in decided
        if isinstance(event, Booked) and event.booking.result:
            decided.add((event.match, event.leg))
        before, match = earlier.matches[event.match].results, tournament.matches[event.match]
        if (event.reason or not is_first) and match.results != before:
            reason = reasons.get(event.reason or 0, "")
            leg = event.leg if isinstance(event, Booked) else None
            found.append(
                ResultChange(match, before, match.results, stored.actor, stored.at, reason, leg)
            )
    return found


def decisions(tournament_id: UUID) -> list[ResultChange]:
    """The same, but games of a match that were changed at once make one change."""
    found: list[ResultChange] = []
    for change in changes(tournament_id):
        if found and _goes_on_from(found[-1], change):
            found[-1] = change._replace(before=found[-1].before)
        else:
            found.append(change)
    return found


def _goes_on_from(last: ResultChange, change: ResultChange) -> bool:
    return (
        (last.match.id, last.actor, last.reason) == (change.match.id, change.actor, change.reason)
        and None not in (last.leg, change.leg)
        and last.leg != change.leg
        and last.after == change.before
        and change.at - last.at < AT_ONCE
    )
