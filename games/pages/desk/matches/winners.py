"""A result in one tap on the winners, and what the desk calls out after a result."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.pages.common import stale_forms
from games.pages.desk import preconditions
from games.pages.desk.desk import Desk
from games.words import terms
from scoring.tournament import clock, results
from scoring.tournament.match import Match
from scoring.tournament.result import How
from scoring.tournament.state import Tournament


class Tap(NamedTuple):
    """What a button needs to name a leg's winner, or to take that back."""

    leg: int
    title: str  # Empty in a match of one game.
    etag: str


class Tapped(NamedTuple):
    match: Match
    tap: Tap
    said: str
    calls: list[str]


def tapped_leg(tournament: Tournament, match: Match) -> int | None:
    """The leg that one tap settles, if there is one.

    After time is called, only the table's whole sheet shows which game was the last."""
    leg = match.open_leg
    if leg is None or leg in match.bookings or results.needs_points(tournament, match):
        return None
    needs_its_sheet = clock.awaits_its_sheet(match) and leg != match.last_leg
    return leg if match.may_have_begun and not needs_its_sheet else None


def tap_for(desk: Desk, match: Match) -> Tap | None:
    leg = tapped_leg(desk.tournament, match)
    return _tap(desk, match, leg) if leg else None


def just_tapped(desk: Desk, match_id: str) -> Tapped | None:
    """Read from how things stand, so that a second tap or a reload says the same."""
    match = next((one for one in desk.tournament.matches.values() if str(one.id) == match_id), None)
    if match is None or not match.results or match.results[-1].how is not How.WINNER_ONLY:
        return None
    tap = _tap(desk, match, max(match.course.decided))
    won = terms.leg_result(match.results[-1], desk.names.of_sides(match))
    said = f"{tap.title}: {won} ({terms.score(match)})" if tap.title else won
    return Tapped(match, tap, said, calls(desk, match))


def calls(desk: Desk, ended: Match) -> list[str]:
    """Who sits down now: at the table that the match has freed, or wherever its players go on."""
    if not ended.is_finished:
        return []
    players = set(ended.pairing.entrants)
    line = _("To table %(table)d: %(sides)s")
    return [
        line % {"table": match.table, "sides": desk.names.of_match(match)}
        for match in desk.tournament.unfinished
        if match.table and not match.has_begun
        if match.table == ended.table or players.intersection(match.pairing.entrants)
    ]


def _tap(desk: Desk, match: Match, leg: int) -> Tap:
    return Tap(
        leg, terms.leg_in(match, leg), stale_forms.etag(preconditions.result(desk, match, leg))
    )
