"""Who played, as against who was entered. Places, prizes, fees, titles and seasons read this."""

from scoring.tournament.entrant import Attendance
from scoring.tournament.match import Match
from scoring.tournament.plan import Format
from scoring.tournament.season import Finisher
from scoring.tournament.state import Tournament


def who_played(tournament: Tournament, entrant: int) -> tuple[int, ...]:
    """Those who began a game for the entrant. A bye or a forfeit is no game, for either side.

    Without a game, an entrant counts only if nobody came to face it."""
    listed = tournament.entrants[entrant].players
    if has_only_places(tournament):
        return listed
    people = dict.fromkeys(
        person
        for match in tournament.matches_of(entrant)
        for leg in _legs_begun(match, entrant)
        for person in match.played_by[leg][entrant]
    )
    if not people:
        return listed if _was_unopposed(tournament, entrant) else ()
    staying = (one for one in listed if one in people)
    return (*staying, *(one for one in people if one not in listed))


def has_only_places(tournament: Tournament) -> bool:
    """It was played without Arbitro, and its final places were added afterwards."""
    return tournament.is_finished and not tournament.rounds


def has_played(tournament: Tournament, entrant: int) -> bool:
    return bool(who_played(tournament, entrant))


def finishers(tournament: Tournament) -> list[Finisher]:
    """The final places, each with those who played for it, who may be nobody."""
    return [Finisher(who_played(tournament, one.entrant), one.place) for one in tournament.places]


def _legs_begun(match: Match, entrant: int) -> list[int]:
    """Calling the referee about a side that has not come opens its scorecard, but is not play."""
    came = match.side_of(entrant) not in match.absent
    bookings = sorted(match.bookings.items())
    return [leg for leg, booking in bookings if came or booking.result or not booking.disputed]


def _was_unopposed(tournament: Tournament, entrant: int) -> bool:
    """It has won the tournament; or it stayed, and every forfeit in its matches was another's.
    A heat may also stop while it has had nothing but a bye."""
    matches = tournament.matches_of(entrant)
    forfeited = [match for match in matches if match.absent]
    has_only_byes = bool(matches) and not any(match.pairing.is_contest for match in matches)
    is_waiting = tournament.plan.format is Format.KNOCKOUT and entrant in tournament.present
    return entrant == tournament.winner or (
        (bool(forfeited) or (has_only_byes and is_waiting))
        and all(match.side_of(entrant) not in match.absent for match in forfeited)
        and tournament.entrants[entrant].attendance is not Attendance.WITHDRAWN
    )
