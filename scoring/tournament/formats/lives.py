"""A knockout with no bracket: each round is drawn afresh among those who have a life left.

In order of weight: nobody has a second bye while somebody has had none, those with equal losses
meet, and a rematch is avoided. A round that is missed costs a life, as a forfeit does.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from random import Random

from scoring.tournament.entrant import Attendance
from scoring.tournament.formats.matching import NOBODY, Pair, cheapest, count_meetings
from scoring.tournament.match import Match
from scoring.tournament.plan import MOST_LIVES, SEMI_FINALS
from scoring.tournament.round import Round, Side, Stage
from scoring.tournament.state import Tournament

_ABOVE_THE_LOSERS = 3  # Of a round, even the one who then wins third place.


def left(tournament: Tournament, before: int | None = None) -> dict[int, int]:
    """The lives of everybody in the knockout: now, or as this round began."""
    rounds = tournament.rounds_of(Stage.KNOCKOUT)
    field = rounds[0].entrants if rounds else ()
    lives = dict.fromkeys(field, tournament.plan.lives)
    for round in rounds:
        if round.number == before:
            break
        for entrant, rightful in _stand_ins(tournament, round, lives).items():
            match = next(one for one in tournament.matches_of(entrant) if one.round == round.number)
            lives[entrant] = 1
            if rightful and match.upheld:
                lives[rightful] = 0
        for entrant in tournament.stayed_away.get(round.number, frozenset()) - round.entrants:
            lives[entrant] = max(lives[entrant] - 1, 0)
        for loser in _beaten_in(tournament, round):
            lives[loser] = 0 if _is_single_final(tournament, round) else lives[loser] - 1
        for entrant, after in tournament.bought_a_life.items():
            if after == round.number:
                lives[entrant] = lives.get(entrant, 0) + 1
    return lives


def holders(tournament: Tournament) -> set[int]:
    """Whoever has a life, even after leaving."""
    return {entrant for entrant, lives in left(tournament).items() if lives}


def still_in(tournament: Tournament) -> list[int]:
    return [
        entrant
        for entrant, lives in left(tournament).items()
        if lives and tournament.entrants[entrant].attendance is not Attendance.WITHDRAWN
    ]


def may_buy(tournament: Tournament) -> list[int]:
    """Those whom the last round drawn has put out, if it is early enough. Each buys only once."""
    rounds, until = tournament.rounds_of(Stage.KNOCKOUT), tournament.plan.buy_back_until
    if not (rounds and until) or len(rounds) > until + 1 or tournament.is_finished:
        return []
    last, lives = rounds[-1], left(tournament)
    # A reversal has put these out since the draw, so they have not had their chance.
    out = [
        entrant
        for entrant in _stand_ins(tournament, last, left(tournament, before=last.number))
        if lives[entrant] and not tournament.matches_of(entrant)[-1].upheld
    ]
    if len(rounds) <= until and not _is_single_final(tournament, last):
        out += [one for one in _beaten_in(tournament, last) if not lives[one]]
    return [
        entrant
        for entrant in out
        if entrant not in tournament.bought_a_life
        if tournament.entrants[entrant].attendance is not Attendance.WITHDRAWN
    ]


def for_third_place(tournament: Tournament, final: int, eligible: Collection[int]) -> list[int]:
    """The two whom the semi-finals have put out, if they came to them and are still here."""
    semi_finals, lives = tournament.rounds[final - 2], left(tournament, before=final)
    out = [one for one in _beaten_in(tournament, semi_finals) if not lives[one]]
    if len(semi_finals.contending) != SEMI_FINALS or len(out) != 2:
        return []
    forfeited = (match for match in tournament.matches_in(semi_finals) if match.absent)
    absent = {loser for match in forfeited for loser in losers(match)}
    return [entrant for entrant in out if entrant in eligible and entrant not in absent]


def rightful(tournament: Tournament, round: Round) -> list[tuple[int, ...]]:
    """Who should be in each match of a later round: nobody who had no life left."""
    instead = _stand_ins(tournament, round, left(tournament, before=round.number))
    return [
        tuple(for_third_place(tournament, round.number, round.entrants.union(tournament.present)))
        if pairing.third_place
        else tuple(filter(None, (instead.get(entrant, entrant) for entrant in pairing.entrants)))
        for pairing in round.pairings
    ]


def pair(
    tournament: Tournament, rng: Random, apart: Collection[Pair] = ()
) -> list[tuple[Side, ...]]:
    lives = left(tournament)
    alive = [entrant for entrant in tournament.present if lives.get(entrant)]
    played = [match for match in tournament.matches.values() if match.stage is Stage.KNOCKOUT]
    losses = Counter(loser for match in played for loser in losers(match))
    byes = Counter(one for round in tournament.rounds_of(Stage.KNOCKOUT) for one in round.byes)
    fewest_byes = min(byes[entrant] for entrant in alive)
    met = count_meetings(
        (match.sides[0][0], match.sides[1][0]) for match in played if match.pairing.is_contest
    )
    loss_gap = met.total() + 1  # More than all the rematches of a round can add up to.
    clubmates = loss_gap * len(alive) * (MOST_LIVES + 1) ** 2

    def cost(one: int, other: int) -> int | None:
        if other == NOBODY:
            return 0 if byes[one] == fewest_byes else None
        gap = losses[one] - losses[other]
        return clubmates * ((one, other) in apart) + loss_gap * gap**2 + met[one, other]

    pairs = cheapest(rng.sample(alive, len(alive)) + [NOBODY] * (len(alive) % 2), cost)
    pairs.sort(key=lambda pair: NOBODY in pair)
    return [tuple((entrant,) for entrant in pair if entrant != NOBODY) for pair in pairs]


def how_far(tournament: Tournament) -> dict[int, tuple[int, int]]:
    """Those still in come first, and the rest by their last round."""
    alive, lives = set(still_in(tournament)), left(tournament)

    def reached(entrant: int) -> tuple[int, int]:
        if entrant in alive:
            return tournament.next_round, 0
        last = tournament.matches_of(entrant)[-1]
        if last.pairing.third_place:
            side = last.side_of(entrant)
            return last.round - 1, (side not in last.absent) + (side in last.winners)
        went_on = lives[entrant] or entrant in tournament.stayed_away.get(last.round + 1, ())
        return last.round, _ABOVE_THE_LOSERS if went_on else 0

    return {entrant: reached(entrant) for entrant in lives}


def losers(match: Match) -> Iterator[int]:
    if match.is_finished:
        yield from (side[0] for at, side in enumerate(match.sides) if at not in match.winners)


def _beaten_in(tournament: Tournament, round: Round) -> Iterator[int]:
    for match in tournament.matches_in(round):
        if not match.pairing.third_place:
            yield from losers(match)


def _is_single_final(tournament: Tournament, round: Round) -> bool:
    return tournament.plan.single_final and len(round.contending) == 2


def _stand_ins(
    tournament: Tournament, round: Round, lives: dict[int, int]
) -> dict[int, int | None]:
    """Those whom a reversed result has left in a round with no life, each with whoever beat it
    and was left out."""
    playing = round.contending
    left_out = {one for one in tournament.present if lives.get(one)} - playing
    found: dict[int, int | None] = {}
    for entrant in sorted(one for one in playing if not lives.get(one)):
        earlier = (one for one in tournament.matches_of(entrant) if one.round < round.number)
        beat_it = (other for match in earlier for other in match.opponents_of(entrant))
        found[entrant] = next((other for other in beat_it if other in left_out), None)
        left_out -= {found[entrant]}
    return found
