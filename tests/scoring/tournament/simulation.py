"""An evening of knockout matches, each of a random length."""

from heapq import heapreplace
from random import Random

from scoring.tournament.formats import bracket
from scoring.tournament.plan import Format
from tests.scoring.tournament.club import Club

PAIRS, TABLES = 24, 6
SHORTEST, LONGEST = 15, 35  # minutes


def minutes_of(match, seed):
    return Random(f"{seed} {match.position}").uniform(SHORTEST, LONGEST)


def run(seed, **options):
    """Gives the finished club, its minutes, and how often a ready match lacked a free table."""
    club = Club(Format.KNOCKOUT, PAIRS, seed=seed, tables=TABLES, **options)
    club.draw()
    now, ends, idle = 0, {}, 0
    while matches := club.now.unfinished:
        seated = [match for match in matches if match.table]
        known = [one for one in bracket.empty_slots(club.now) if bracket.due(club.now, one)]
        idle += len(seated) < min(TABLES, len(matches) + len(known))
        for match in seated:
            ends.setdefault(match.id, now + minutes_of(match, seed))
        first = min(seated, key=lambda match: ends[match.id])
        now = ends[first.id]
        club.win(club.rng.choice(first.pairing.entrants), round=first.round)
    return club, now, idle


def round_by_round(tournament, seed):
    """The minutes of the same matches, if each round waits for the whole of the last."""
    now, rounds = 0, {}
    for match in tournament.matches.values():
        if match.pairing.is_contest:
            rounds.setdefault(tournament.layout.column(match.round).depth, []).append(match)
    for _, matches in sorted(rounds.items()):
        free_at = [now] * TABLES
        for match in sorted(matches, key=lambda one: one.position):
            heapreplace(free_at, free_at[0] + minutes_of(match, seed))
        now = max(free_at)
    return now
