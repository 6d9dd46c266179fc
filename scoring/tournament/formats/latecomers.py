"""A league makes room for a latecomer by spreading its unplayed fixtures over the rounds anew."""

from collections import defaultdict
from dataclasses import replace
from datetime import date

from scoring.tournament.round import Pairing, Round
from scoring.tournament.state import Tournament


def played_part(tournament: Tournament, today: date) -> Tournament:
    """The league up to the last round that has a result, or may have been played on paper."""
    settled = (
        match.round
        for match in tournament.matches.values()
        if match.is_settled or (tournament.plan.day_of(match.round) or date.max) <= today
    )
    return replace(tournament, rounds=tournament.rounds[: max(settled, default=0)])


def keeping_fixtures(tournament: Tournament, fresh: tuple[Round, ...]) -> tuple[Round, ...] | None:
    """The fresh rounds with each published fixture in place of its double, so that its link and
    any day agreed for it still hold. None if they would leave one out."""
    published: dict[frozenset[int], list[Pairing]] = defaultdict(list)
    for round in tournament.rounds[fresh[0].number - 1 :]:
        for pairing in round.pairings:
            published[_meeting(pairing)].append(pairing)

    def kept(new: Pairing) -> Pairing:
        if not published[_meeting(new)]:
            return new
        old = published[_meeting(new)].pop(0)
        return old if tournament.matches[old.id].has_own_day else replace(old, day=new.day)

    rounds = tuple(replace(round, pairings=tuple(map(kept, round.pairings))) for round in fresh)
    return None if any(published.values()) else rounds


def _meeting(pairing: Pairing) -> frozenset[int]:
    return frozenset(filter(None, (*pairing.entrants, pairing.instead_of)))
