"""The rules know people by id, so they cannot see that two joined records are one player."""

from collections.abc import Iterable

from games.store.log import locks
from games.store.people import joins
from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Event, Listed, Pooled
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.state import Tournament


def require_each_once(before: Tournament, after: Tournament, events: Iterable[Event]) -> None:
    """Raises `Objection` if these events enter somebody who is there under another record."""
    if not any(isinstance(event, Listed | Pooled) for event in events):
        return
    with locks.writing(joins.LOCK):  # held until the tournament's transaction ends
        joined = joins.current()
    # Two may have been joined while it was finished, if one of them never sat down.
    for people_in in (_staying, _seated) if joined else ():
        people = people_in(after)
        for person in people - people_in(before):
            if any(joined[other] == joined[person] for other in people - {person}):
                raise Objection(Ground.ALREADY_ENTERED, person=person)


def _staying(tournament: Tournament) -> set[int]:
    listed = tournament.entrants.values()
    staying = (one for one in listed if one.attendance is not Attendance.WITHDRAWN)
    return {*tournament.singles, *(person for one in staying for person in one.people)}


def _seated(tournament: Tournament) -> set[int]:
    present = (one for one in tournament.entrants.values() if one.is_present)
    return {person for one in present for person in one.players}
