"""What becomes of a knockout match when a result that led to it is reversed."""

from dataclasses import dataclass, replace
from uuid import UUID, uuid5

from scoring.tournament.events import Event, Replaced, Upheld
from scoring.tournament.formats import knockout
from scoring.tournament.match import Match
from scoring.tournament.round import Round, Stage
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class Doubt:
    """A drawn match whose entrants are not those who have earned it."""

    match: Match
    rightful: tuple[int, ...]


def doubts(tournament: Tournament) -> list[Doubt]:
    """Those of the earliest round that has any: later rounds depend on how they are settled."""
    for round in tournament.rounds_of(Stage.KNOCKOUT):
        found = [
            Doubt(tournament.matches[pairing.id], rightful)
            for pairing, rightful in zip(round.pairings, _rightful(tournament, round), strict=True)
            if set(rightful) != set(pairing.entrants) and not tournament.matches[pairing.id].upheld
        ]
        if found:
            return found
    return []


def mend_unbegun(tournament: Tournament) -> list[Event]:
    """The true winner takes the place in a match that has not begun, and nobody is asked."""
    found = doubts(tournament)
    return [
        _replacement(doubt)
        for doubt in found
        if not any(
            each.match.has_begun or each.match.absent for each in _tied(found, doubt.match.id)
        )
    ]


def replay_match(tournament: Tournament, match_id: UUID, reason: int | None = None) -> list[Event]:
    """The organiser's one answer: the match starts again with the rightful entrants."""
    return [_replacement(doubt, reason) for doubt in _tied(doubts(tournament), match_id)]


def uphold(tournament: Tournament, match_id: UUID, reason: int | None = None) -> list[Event]:
    """The organiser's other answer: the match stands as drawn."""
    return [Upheld(doubt.match.id, reason) for doubt in _tied(doubts(tournament), match_id)]


def _tied(found: list[Doubt], match_id: UUID) -> list[Doubt]:
    """The final and the third-place match are settled together, or someone would be in both."""
    own = [doubt for doubt in found if doubt.match.id == match_id]
    return found if own and any(doubt.match.pairing.third_place for doubt in found) else own


def _replacement(doubt: Doubt, reason: int | None = None) -> Replaced:
    old = doubt.match.pairing
    pairing = replace(
        old,
        id=uuid5(old.id, "replaced"),
        sides=tuple((entrant,) for entrant in doubt.rightful),
        # A finished match's table may have gone to another since.
        table=old.table if len(doubt.rightful) > 1 and not doubt.match.is_finished else None,
    )
    return Replaced(old.id, pairing, reason)


def _rightful(tournament: Tournament, round: Round) -> list[tuple[int, ...]]:
    """Who should be in each of a round's matches. While a result is open, whoever is in it."""
    as_drawn = [pairing.entrants for pairing in round.pairings]
    if round.number == 1:
        return as_drawn
    # Leaving after the draw is a forfeit, not a doubt.
    eligible = round.entrants.union(tournament.present)
    previous = tournament.rounds[round.number - 2]
    if previous.stage is Stage.MAIN:
        if any(match.stage is Stage.MAIN for match in tournament.unfinished):
            return as_drawn
        heirs = _heirs(tournament, round, eligible)
        return [tuple(heirs.get(entrant, entrant) for entrant in drawn) for drawn in as_drawn]
    return [
        tuple(
            entrant for entrant in knockout.due(tournament, previous, slot) if entrant in eligible
        )
        if all(match.is_finished for match in knockout.feeders(tournament, previous, slot))
        else drawn
        for slot, drawn in enumerate(as_drawn)
    ]


def _heirs(tournament: Tournament, round: Round, eligible: set[int]) -> dict[int, int]:
    """For each entrant in the bracket who no longer qualifies, the one who does instead."""
    heirs: dict[int, int] = {}
    groups = tournament.groups or [tuple(sorted(round.entrants))]
    for group, best in zip(groups, knockout.qualifiers(tournament, eligible), strict=True):
        fallen = [entrant for entrant in group if entrant in round.entrants and entrant not in best]
        risen = [entrant for entrant in best if entrant not in round.entrants]
        heirs.update(zip(fallen, risen, strict=False))
    return heirs
