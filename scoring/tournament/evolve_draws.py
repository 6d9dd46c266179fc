"""How a draw, and taking one back, changes a tournament."""

from dataclasses import replace

from scoring.tournament import events
from scoring.tournament.evolve_matches import new_match, seating
from scoring.tournament.formats import knockout, lives
from scoring.tournament.round import Pairing, Round, Stage
from scoring.tournament.state import Tournament


def redrawn(
    tournament: Tournament,
    event: events.Advanced | events.Undrawn | events.DrawWithdrawn | events.Dropped,
) -> Tournament:
    match event:
        case events.Advanced(round, slot, pairing):
            return _advanced(tournament, round, slot, pairing)
        case events.Undrawn(gone):
            rounds = [
                replace(round, pairings=tuple(one for one in round.pairings if one.id not in gone))
                for round in tournament.rounds
            ]
            return replace(_reduced_to(tournament, rounds), places=())
        case events.DrawWithdrawn(first):
            return _draw_withdrawn(tournament, first)
        case events.Dropped(entrant):
            return _reduced_to(tournament, [round.without(entrant) for round in tournament.rounds])


def _bought_by(tournament: Tournament, last: int) -> dict[int, int]:
    return {one: round for one, round in tournament.bought_a_life.items() if round <= last}


def drawn(tournament: Tournament, rounds: tuple[Round, ...]) -> Tournament:
    first = tournament.next_round
    matches = dict(tournament.matches)
    for match in tournament.matches.values():
        if match.closed_by is None and match.is_finished:
            matches[match.id] = replace(match, closed_by=first)
    if rounds[0].stage is Stage.KNOCKOUT and not tournament.rounds_of(Stage.KNOCKOUT):
        tournament = replace(tournament, opening=rounds[0].shape)
    if tournament.plan.is_drawn_afresh:
        away = frozenset(lives.holders(tournament) - rounds[0].entrants)
        tournament = replace(tournament, stayed_away={**tournament.stayed_away, first: away})
    tournament = replace(tournament, rounds=tournament.rounds[: rounds[0].number - 1] + rounds)
    for round in rounds:
        for slot, pairing in enumerate(round.pairings):
            # A league that makes room for a latecomer moves fixtures that it has published.
            match = matches.get(pairing.id) or new_match(tournament, pairing, round, slot)
            matches[pairing.id] = replace(match, pairing=pairing, round=round.number)
    after = replace(
        tournament,
        matches=matches,
        draws=(*tournament.draws, first) if rounds[-1].number >= first else tournament.draws,
        was_drawn=True,
        arrived=frozenset(),
        seated=seating(tournament, [pairing for round in rounds for pairing in round.pairings]),
        draft=(),
        clock_ends=None,
        clock_leg=None,
        off_clock=frozenset(),
    )
    stages = [round.stage for round in after.rounds[-2:]]
    if stages == [Stage.MAIN, Stage.KNOCKOUT]:
        return replace(after, berths=knockout.berths(after, after.rounds[-1]))
    return after


def _advanced(tournament: Tournament, number: int, slot: int, pairing: Pairing) -> Tournament:
    if (number, slot) not in tournament.layout.slots:
        return tournament
    opened = (Round(new, Stage.KNOCKOUT, ()) for new in range(tournament.next_round, number + 1))
    rounds = [*tournament.rounds, *opened]
    round = rounds[number - 1]
    match = replace(new_match(tournament, pairing, round, slot), is_fed=True)
    matches = {**tournament.matches, match.id: match}
    pairings = sorted((*round.pairings, pairing), key=lambda one: matches[one.id].slot)
    rounds[number - 1] = replace(round, pairings=tuple(pairings))
    advances = tournament.advances + 1
    return replace(tournament, rounds=tuple(rounds), matches=matches, advances=advances, draft=())


def _draw_withdrawn(tournament: Tournament, first: int) -> Tournament:
    matches = {
        match.id: replace(match, closed_by=None) if match.closed_by == first else match
        for match in tournament.matches.values()
        if match.round < first
    }
    return replace(
        tournament,
        rounds=tournament.rounds[: first - 1],
        matches=matches,
        draws=tuple(draw for draw in tournament.draws if draw < first),
        draft=(),
        clock_ends=None,
        clock_leg=None,
        off_clock=frozenset(),
        bought_a_life=_bought_by(tournament, first - 1),
        places=(),
    )


def _reduced_to(tournament: Tournament, rounds: list[Round]) -> Tournament:
    while rounds and not rounds[-1].pairings:
        rounds.pop()
    kept = {pairing.id for round in rounds for pairing in round.pairings}
    return replace(
        tournament,
        rounds=tuple(rounds),
        matches={match.id: match for match in tournament.matches.values() if match.id in kept},
        draws=tuple(draw for draw in tournament.draws if draw <= len(rounds)),
        bought_a_life=_bought_by(tournament, len(rounds)),
        draft=(),
    )
