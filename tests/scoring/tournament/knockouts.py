"""What the tests of a knockout's variants share."""

from scoring.tournament import (
    reversals,
)
from scoring.tournament.plan import Format, SecondChance
from tests.scoring.tournament.club import Club

PLAY_OFF = {"second_chance": SecondChance.PLAY_OFF}
CONSOLATION = {"second_chance": SecondChance.CONSOLATION}
SIZES = [*range(2, 14), 17, 27]


def seeded(size, **options):
    club = Club(Format.KNOCKOUT, size, seeded=True, **options)
    club.seed_in_order()
    club.draw()
    return club


def finished(size, **options):
    club = Club(Format.KNOCKOUT, size, seed=size, **options)
    club.play_to_the_end(club.rng.choice)
    return club.now


def contests(tournament):
    return [match for match in tournament.matches.values() if match.pairing.is_contest]


def loser(match):
    return match.sides[1 - match.winners[0]][0]


def in_play(club):
    return {frozenset(match.pairing.entrants) for match in club.now.unfinished}


def answer(club, decision):
    [knot] = reversals.questions(club.now)
    club.do(decision, knot[0].match.id)
