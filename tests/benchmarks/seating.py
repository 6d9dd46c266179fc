"""Fills a new club, and prints its tables as JSON: `FRIENDLY TABLES TRICKS_LEFT`.

`evening.py` runs this text inside each checkout, so it uses only what both of them have.
"""

import json
import sys
from random import Random

from tests.benchmarks.tables import friendly_tables, tournament_tables  # sets Django up

# isort: split
from games.store import start
from games.store.access import keys
from games.store.access.roles import Role
from games.store.log import locks

ONE_ENDS_IN = 16  # as when each game has some 80 entries


def mid_round(size, left, rng):
    """Each table is at a random point of its game, and a few are within `left` of the end."""
    evening, tables = tournament_tables(size, rng, rounds_played=1)
    matches = evening.now.matches_in(evening.now.rounds[-1])
    with locks.writing(evening.id):
        for index, table in enumerate(tables):
            is_ending = index % ONE_ENDS_IN == 0
            table.record(
                table.left - rng.randint(*(1, left) if is_ending else (left + 1, table.left))
            )
    seated = zip(tables, matches, strict=True)
    return evening.id, [
        vars(table) | {"entrants": match.pairing.entrants} for table, match in seated
    ]


def club(friendly, size, left):
    start.prepare()
    rng = Random(1)
    tournament_id, tables = mid_round(size, left, rng)
    return {
        "tournament_id": tournament_id,
        "organiser": keys.mint(keys.CLUB, Role.ORGANISER),
        "tables": tables,
        "friendly": [vars(table) for table in friendly_tables(friendly, rng)],
        "lone": [vars(table) for table in tournament_tables(1, rng, rounds_played=0)[1]],
    }


if __name__ == "__main__":
    print(json.dumps(club(*map(int, sys.argv[1:])), default=str))
