"""The rules know people by id, so they cannot see that two joined records are one player."""

from collections.abc import Iterable

from games.store.people import joins
from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Event, Listed, Pooled
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.state import Tournament


def require_each_once(before: Tournament, after: Tournament, events: Iterable[Event]) -> None:
    """Raises `Objection` if these events enter somebody who is there under another record."""
    if not any(isinstance(event, Listed | Pooled) for event in events):
        return
    playing, joined = _playing(after), joins.current()
    for person in playing - _playing(before) if joined else ():
        if any(joined[other] == joined[person] for other in playing - {person}):
            raise Objection(Ground.ALREADY_ENTERED, person=person)


def _playing(tournament: Tournament) -> set[int]:
    listed = tournament.entrants.values()
    staying = (one for one in listed if one.attendance is not Attendance.WITHDRAWN)
    return {*tournament.singles, *(person for one in staying for person in one.people)}
