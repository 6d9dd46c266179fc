"""A knockout with no bracket: each round is drawn afresh among those who have a life left.

In order of weight: nobody has a second bye while somebody has had none, those with equal losses
meet, and a rematch is avoided.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random

from scoring.tournament.entrant import Attendance
from scoring.tournament.formats.matching import NOBODY, cheapest, count_meetings
from scoring.tournament.match import Match
from scoring.tournament.round import Round, Side, Stage
from scoring.tournament.state import Tournament


def left(tournament: Tournament, before: int | None = None) -> dict[int, int]:
    """The lives of everybody in the knockout: now, or as this round began."""
    rounds = tournament.rounds_of(Stage.KNOCKOUT)
    field = rounds[0].entrants if rounds else ()
    lives = {one: tournament.plan.lives + (one in tournament.bought_a_life) for one in field}
    for round in rounds:
        if round.number == before:
            break
        for entrant, rightful in _stand_ins(tournament, round, lives).items():
            match = next(one for one in tournament.matches_of(entrant) if one.round == round.number)
            lives[entrant] = 1
            if rightful and match.upheld:
                lives[rightful] = 0
        for match in tournament.matches_in(round):
            for loser in losers(match):
                lives[loser] = 0 if _is_single_final(tournament, round) else lives[loser] - 1
    return lives


def still_in(tournament: Tournament) -> list[int]:
    return [
        entrant
        for entrant, lives in left(tournament).items()
        if lives and tournament.entrants[entrant].attendance is not Attendance.WITHDRAWN
    ]


def may_buy(tournament: Tournament) -> list[int]:
    """Those whom the last round drawn has put out, if it is early enough. Each buys only once."""
    rounds = tournament.rounds_of(Stage.KNOCKOUT)
    if not 0 < len(rounds) <= (tournament.plan.buy_back_until or 0) or tournament.is_finished:
        return []
    if _is_single_final(tournament, rounds[-1]):
        return []
    lives = left(tournament)
    return [
        loser
        for match in tournament.matches_in(rounds[-1])
        for loser in losers(match)
        if not lives[loser] and loser not in tournament.bought_a_life
        if tournament.entrants[loser].attendance is not Attendance.WITHDRAWN
    ]


def rightful(tournament: Tournament, round: Round) -> list[tuple[int, ...]]:
    """Who should be in each match of a later round: nobody who had no life left."""
    instead = _stand_ins(tournament, round, left(tournament, before=round.number))
    return [
        tuple(filter(None, (instead.get(entrant, entrant) for entrant in pairing.entrants)))
        for pairing in round.pairings
    ]


def pair(tournament: Tournament, rng: Random) -> list[tuple[Side, ...]]:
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

    def cost(one: int, other: int) -> int | None:
        if other == NOBODY:
            return 0 if byes[one] == fewest_byes else None
        return loss_gap * (losses[one] - losses[other]) ** 2 + met[one, other]

    pairs = cheapest(rng.sample(alive, len(alive)) + [NOBODY] * (len(alive) % 2), cost)
    pairs.sort(key=lambda pair: NOBODY in pair)
    return [tuple((entrant,) for entrant in pair if entrant != NOBODY) for pair in pairs]


def how_far(tournament: Tournament) -> dict[int, tuple[int, int]]:
    """Those still in come first, and the rest by their last round."""
    alive = set(still_in(tournament))
    return {
        entrant: (tournament.next_round, 0)
        if entrant in alive
        else (tournament.matches_of(entrant)[-1].round, bool(lives))
        for entrant, lives in left(tournament).items()
    }


def losers(match: Match) -> Iterator[int]:
    if match.is_finished:
        yield from (side[0] for at, side in enumerate(match.sides) if at not in match.winners)


def _is_single_final(tournament: Tournament, round: Round) -> bool:
    return tournament.plan.single_final and len(round.entrants) == 2


def _stand_ins(
    tournament: Tournament, round: Round, lives: dict[int, int]
) -> dict[int, int | None]:
    """Those whom a reversed result has left in a round with no life, each with whoever beat it
    and was left out."""
    playing = round.entrants
    left_out = {one for one in tournament.present if lives.get(one)} - playing
    found: dict[int, int | None] = {}
    for entrant in sorted(one for one in playing if not lives.get(one)):
        earlier = (one for one in tournament.matches_of(entrant) if one.round < round.number)
        beat_it = (other for match in earlier for other in match.opponents_of(entrant))
        found[entrant] = next((other for other in beat_it if other in left_out), None)
        left_out -= {found[entrant]}
    return found
