"""What becomes of a knockout match when a result that led to it is reversed."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from uuid import UUID

from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Event, Forfeited, Replaced, Undrawn, Upheld
from scoring.tournament.formats import best_of_tables, bracket, knockout, lives
from scoring.tournament.match import Match
from scoring.tournament.round import Round, Stage
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class Doubt:
    """A drawn match whose entrants are not those who have earned it."""

    match: Match
    rightful: tuple[int, ...]
    is_void: bool = False  # It rests on another match in doubt, or should not be played at all.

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
    """Each with the matches that rest on it. Without a bracket, those of the earliest round that
    has any: later rounds depend on how they are settled."""
    if tournament.is_finished:
        return []
    found: list[Doubt] = []
    waiting: list[Match] = []
    for round in tournament.rounds_of(Stage.KNOCKOUT):
        for pairing, rightful in zip(round.pairings, _rightful(tournament, round), strict=True):
            match = tournament.matches[pairing.id]
            slot = tournament.layout.slots.get(match.position)
            if rightful is None:
                waiting.append(match)
            elif slot and bracket.is_needless(tournament, slot):
                found.append(Doubt(match, (), is_void=True))
            elif set(rightful) != set(pairing.entrants):
                found.append(Doubt(match, rightful))
        if not tournament.plan.has_bracket and _open(tournament, found, waiting):
            break
    return _with_sequels(tournament, _open(tournament, found, waiting))


def _open(tournament: Tournament, found: list[Doubt], waiting: list[Match]) -> list[Doubt]:
    """Leave out what was let stand, and what needs an entrant whose own match is not settled."""

    def are_tied(one: Doubt, other: Doubt) -> bool:
        is_shared = not one.entrants.isdisjoint(other.entrants)
        return is_shared and _are_alternatives(tournament, one.match, other.match)

    def must_wait(doubt: Doubt) -> bool:
        holding = (one for one in waiting if set(doubt.rightful) & set(one.pairing.entrants))
        return any(_are_alternatives(tournament, doubt.match, match) for match in holding)

    return [
        doubt
        for knot in _tied(found, are_tied)
        if not all(doubt.match.upheld for doubt in knot) and not any(map(must_wait, knot))
        for doubt in knot
    ]


def _are_alternatives(tournament: Tournament, one: Match, other: Match) -> bool:
    """Whether nobody can be in both: they are of one round, or take one match's two sides."""
    if one.round == other.round or not tournament.plan.has_bracket:
        return one.round == other.round
    slots = (tournament.layout.slots[match.position] for match in (one, other))
    sources, others = ({feed.source for feed in slot.feeds} for slot in slots)
    return not sources.isdisjoint(others)


def _with_sequels(tournament: Tournament, found: list[Doubt]) -> list[Knot]:
    """A match that starts again takes back those that it led to, or somebody could be in two."""
    sequels = {doubt.match.id: _sequels(tournament, doubt.match) for doubt in found}
    void = {one.id: Doubt(one, (), is_void=True) for later in sequels.values() for one in later}
    every = {doubt.match.id: doubt for doubt in found} | void

    def are_tied(one: Doubt, other: Doubt) -> bool:
        follows = any(
            late.match in sequels.get(early.match.id, ())
            for early, late in ((one, other), (other, one))
        )
        return follows or not one.entrants.isdisjoint(other.entrants)

    return _tied(list(every.values()), are_tied)


def _sequels(tournament: Tournament, match: Match) -> list[Match]:
    if tournament.plan.has_bracket:
        return list(bracket.resting_on(tournament, match.position))
    later = (one for one in tournament.matches.values() if one.round > match.round)
    return list(later) if tournament.plan.is_drawn_afresh else []


def _tied(found: list[Doubt], are_tied: Callable[[Doubt, Doubt], bool]) -> list[Knot]:
    knots: list[Knot] = []
    for doubt in found:
        joined = [knot for knot in knots if any(are_tied(doubt, one) for one in knot)]
        knots = [knot for knot in knots if knot not in joined]
        knots.append([*(one for knot in joined for one in knot), doubt])
    return knots


def _replacement(
    tournament: Tournament, doubt: Doubt, reason: int | None = None
) -> Iterator[Event]:
    old = doubt.match.pairing
    if doubt.is_void:
        yield Undrawn((old.id,), reason)
        return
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
    if tournament.plan.has_bracket and previous.stage is Stage.KNOCKOUT:
        matches = (tournament.matches[pairing.id] for pairing in round.pairings)
        slots = (tournament.layout.slots[match.position] for match in matches)
        earned = (bracket.due(tournament, slot) for slot in slots)
        return [due and tuple(one for one in due if one in eligible) for due in earned]
    if any(match.round < round.number for match in tournament.unfinished):
        return [None] * len(round.pairings)
    if tournament.plan.knocks_out_by_tables:
        return [*best_of_tables.rightful(tournament, previous, round, eligible)]
    if previous.stage is Stage.KNOCKOUT:
        return [*lives.rightful(tournament, round)]
    best = knockout.qualifiers(tournament, eligible)
    return [
        tuple(best[group][place] for group, place in berths if place < len(best[group]))
        for berths in tournament.berths
    ]
