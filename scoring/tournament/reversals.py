"""What becomes of a knockout match when a result that led to it is reversed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from uuid import UUID

from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Event, Forfeited, Replaced, Upheld
from scoring.tournament.formats import best_of_tables, knockout
from scoring.tournament.match import Match
from scoring.tournament.round import Round, Stage
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class Doubt:
    """A drawn match whose entrants are not those who have earned it."""

    match: Match
    rightful: tuple[int, ...]

    @property
    def entrants(self) -> set[int]:
        return {*self.match.pairing.entrants, *self.rightful}


Knot = list[Doubt]  # Settled together, or someone would be in two matches of a round.


def doubts(tournament: Tournament) -> list[Doubt]:
    return [doubt for knot in questions(tournament) for doubt in knot]


def questions(tournament: Tournament) -> list[Knot]:
    """What the organiser has to answer. Byes alone change hands unasked."""
    knots = _knots(tournament)
    return [knot for knot in knots if any(doubt.match.pairing.is_contest for doubt in knot)]


def question_on(tournament: Tournament, match_id: UUID) -> Knot:
    """Empty if the match is not in doubt."""
    knots = (knot for knot in questions(tournament) if match_id in _ids(knot))
    return next(knots, [])


def mend_unbegun(tournament: Tournament, before: Tournament) -> list[Event]:
    """Those who have earned them take their places in matches that cannot have begun, and nobody
    is asked. A question that was open `before` is left to the organiser."""
    unbegun = [
        knot
        for knot in _knots(tournament)
        if not any(doubt.match.may_have_begun or doubt.match.absent for doubt in knot)
    ]
    asked = _ids(doubts(before)) if unbegun else set()
    mended = (doubt for knot in unbegun if asked.isdisjoint(_ids(knot)) for doubt in knot)
    return [event for doubt in mended for event in _replacement(tournament, doubt)]


def replay_match(tournament: Tournament, match_id: UUID, reason: int | None = None) -> list[Event]:
    """The organiser's one answer: the match starts again with the rightful entrants."""
    knot = question_on(tournament, match_id)
    return [event for doubt in knot for event in _replacement(tournament, doubt, reason)]


def uphold(tournament: Tournament, match_id: UUID, reason: int | None = None) -> list[Event]:
    """The organiser's other answer: the match stands as drawn."""
    return [Upheld(doubt.match.id, reason) for doubt in question_on(tournament, match_id)]


def _ids(found: Collection[Doubt]) -> set[UUID]:
    return {doubt.match.id for doubt in found}


def _knots(tournament: Tournament) -> list[Knot]:
    """Those of the earliest round that has any: later rounds depend on how they are settled."""
    if tournament.is_finished:
        return []
    for round in tournament.rounds_of(Stage.KNOCKOUT):
        found, waiting = [], set[int]()
        for pairing, rightful in zip(round.pairings, _rightful(tournament, round), strict=True):
            if rightful is None:
                waiting.update(pairing.entrants)
            elif set(rightful) != set(pairing.entrants):
                found.append(Doubt(tournament.matches[pairing.id], rightful))
        knots = [
            knot
            for knot in _tied(found)
            if not all(doubt.match.upheld for doubt in knot)
            if all(waiting.isdisjoint(doubt.rightful) for doubt in knot)
        ]
        if knots:
            return knots
    return []


def _tied(found: list[Doubt]) -> list[Knot]:
    knots: list[Knot] = []
    for doubt in found:
        joined = [knot for knot in knots if any(doubt.entrants & one.entrants for one in knot)]
        knots = [knot for knot in knots if knot not in joined]
        knots.append([*(one for knot in joined for one in knot), doubt])
    return knots


def _replacement(
    tournament: Tournament, doubt: Doubt, reason: int | None = None
) -> Iterator[Event]:
    old = doubt.match.pairing
    changing = [tournament.entrants[one] for one in set(old.entrants) ^ set(doubt.rightful)]
    # A finished match's table may have gone to another since, and a fixed one follows its entrant.
    keeps_table = not doubt.match.is_finished and not any(one.fixed_table for one in changing)
    is_unplayed = not (doubt.match.has_begun or doubt.match.is_walkover)  # Its day is up to date.
    keeps_day = doubt.match.has_own_day or is_unplayed
    pairing = replace(
        old,
        id=old.replacement_id,
        sides=tuple((entrant,) for entrant in doubt.rightful),
        table=old.table if len(doubt.rightful) > 1 and keeps_table else None,
        day=old.day if keeps_day else tournament.plan.day_of(doubt.match.round),
    )
    yield Replaced(old.id, pairing, reason)
    gone = tuple(
        side
        for side, entrant in enumerate(doubt.rightful)
        if tournament.entrants[entrant].attendance is Attendance.WITHDRAWN
    )
    if gone and pairing.is_contest:
        yield Forfeited(pairing.id, gone)


def _rightful(tournament: Tournament, round: Round) -> list[tuple[int, ...] | None]:
    """Who should be in each of a round's matches: None while a result that leads to it is open."""
    if round.number == 1:
        return [pairing.entrants for pairing in round.pairings]
    # Leaving after the draw is a forfeit, not a doubt.
    eligible = round.entrants.union(tournament.present)
    previous = tournament.rounds[round.number - 2]
    if tournament.plan.knocks_out_by_tables:
        if any(match.round == previous.number for match in tournament.unfinished):
            return [None] * len(round.pairings)
        return [*best_of_tables.rightful(tournament, previous, round, eligible)]
    if previous.stage is Stage.MAIN:
        if any(match.stage is Stage.MAIN for match in tournament.unfinished):
            return [None] * len(round.pairings)
        best = knockout.qualifiers(tournament, eligible)
        return [
            tuple(best[group][place] for group, place in berths if place < len(best[group]))
            for berths in tournament.berths
        ]
    return [
        tuple(
            entrant for entrant in knockout.due(tournament, previous, slot) if entrant in eligible
        )
        if all(match.is_finished for match in knockout.feeders(tournament, previous, slot))
        else None
        for slot in range(len(round.pairings))
    ]
