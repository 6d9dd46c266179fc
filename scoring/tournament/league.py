"""A league is drawn weeks ahead, so its unplayed fixtures follow what changes meanwhile."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count

from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Dropped, Event, Forfeited, Moved, Refitted, Replaced
from scoring.tournament.formats import bracket
from scoring.tournament.match import Match
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import Plan
from scoring.tournament.round import Stage
from scoring.tournament.state import Tournament


def follow(tournament: Tournament, plan: Plan, today: date) -> Iterator[Event]:
    """Give the unplayed fixtures the new plan's days and games. A day agreed for one stays, and
    so do the games of one that is overdue: it may have been played on paper."""
    old = tournament.plan
    fixtures = [match for match in _unplayed(tournament) if match.pairing.is_contest]
    if (plan.first_day, plan.days_between) != (old.first_day, old.days_between):
        for match in fixtures:
            if not match.has_own_day and match.pairing.day != plan.day_of(match.round):
                yield Moved(match.id, match.table, plan.day_of(match.round))
    to_come = tuple(match.id for match in fixtures if (match.pairing.day or today) >= today)
    if (plan.match, plan.lengths) != (old.match, old.lengths) and to_come:
        yield Refitted(to_come)


def keeps_its_schedule(tournament: Tournament) -> bool:
    """Whether others' fixtures have days and links that a new draw would take from them."""
    if not tournament.plan.is_drawn_at_once or tournament.rounds_of(Stage.KNOCKOUT):
        return False
    return tournament.plan.is_league or len(tournament.draws) > 1


def drop(tournament: Tournament, entrant: int) -> list[Event]:
    """Take out an entrant's fixtures, and no others. Any result of its own has to stand."""
    if settled := [match.id for match in tournament.matches_of(entrant) if match.is_settled]:
        raise Objection(Ground.PLAY_BEGUN, matches=settled)
    group = next(group for group in tournament.groups if entrant in group)
    if len(group) <= tournament.plan.least_entrants:
        raise Objection(Ground.TOO_FEW_ENTRANTS, least=tournament.plan.least_entrants)
    return [Dropped(entrant)]


def bring_back(tournament: Tournament, entrant: int) -> Iterator[Event]:
    """The fixtures that an entrant gave up by leaving, or was left out of, are to be played."""

    def gone(*entrants: int) -> tuple[int, ...]:
        return tuple(
            side
            for side, one in enumerate(entrants)
            if one != entrant and tournament.entrants[one].attendance is Attendance.WITHDRAWN
        )

    for match in _unplayed(tournament):
        old = match.pairing
        if entrant in old.entrants and match.side_of(entrant) in match.absent:
            yield Forfeited(match.id, gone(*old.entrants))
        elif old.instead_of == entrant and not gone(*old.entrants):
            fixture = replace(
                old,
                id=old.replacement_id,
                sides=(*old.sides, (entrant,)),
                day=tournament.plan.day_of(match.round),
                instead_of=None,
            )
            yield Replaced(old.id, fixture)


def put_off_missed(before: Tournament, tournament: Tournament, today: date) -> list[Event]:
    """The first fixture that a return has reopened in the past goes to the next of the league's
    days on which its entrants are free."""
    plan, never_closed = tournament.plan, {match.id for match in before.unfinished}
    for match in _unplayed(tournament):
        if match.open_leg and match.id not in never_closed and (match.pairing.day or today) < today:
            theirs = (one for each in match.pairing.entrants for one in tournament.matches_of(each))
            taken = {one.pairing.day for one in theirs if one.pairing.is_contest and one.open_leg}
            days = map(plan.day_of, count(match.round + plan.rounds_overrun(match.round, today)))
            return [Moved(match.id, match.table, next(day for day in days if day not in taken))]
    return []


def _unplayed(tournament: Tournament) -> list[Match]:
    """The matches that have not begun, that the desk has not settled, and on which no later
    round of a knockout rests."""
    if not tournament.plan.is_league or tournament.is_finished:
        return []

    def is_open(match: Match) -> bool:
        if match.stage is Stage.KNOCKOUT and tournament.plan.has_bracket:
            return not any(bracket.resting_on(tournament, match.position))
        return match.round == len(tournament.rounds) or not tournament.rounds_of(Stage.KNOCKOUT)

    return [
        match
        for match in tournament.matches.values()
        if not match.has_begun
        if match.open_leg or (_waits_for_a_return(match) and is_open(match))
    ]


def _waits_for_a_return(match: Match) -> bool:
    return match.forfeited_by_leaving or match.pairing.instead_of is not None
