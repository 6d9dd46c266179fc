"""The server's processor time for a trick and all that it sets off, beside another checkout.

    python -m tests.benchmarks.trick_cost CHECKOUT [sqlite | postgresql]

Each checkout has its own server and database. Both play the same games at the same time, so that a
busy moment slows both alike.
"""

import asyncio
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

import psutil

from tests.benchmarks import evening, stage
from tests.server import ROOT

TABLES, FRIENDLY_GAMES, GOAL = 32, 2, 0.4


def processor_ms(server):
    return 1000 * sum(psutil.Process(server.process.pid).cpu_times()[:2])


async def cost(club, tables, playing):
    """For each entry: the milliseconds, and the requests of its table's other phone."""

    def counts():
        return processor_ms(club.server), sum(len(table.other.requests) for table in tables)

    await asyncio.sleep(2)  # for the screens' first drawing, and the start's backup
    before, entries, after = counts(), len(await playing()), counts()
    assert all([await table.is_all_stored() for table in tables])
    return [(end - start) / entries for start, end in zip(before, after, strict=True)]


async def friendly(club):
    async def whole_games():
        """As at a real table, the other phone shows each trick before the next is played."""
        turns = [table for table in club.friendly for _ in range(table.left)]
        return [await table.play(perf_counter(), tricks=1) for table in turns]

    async with evening.phones_at(club.server, club.friendly):
        return await cost(club, club.friendly, whole_games)


async def tournament(club):
    async with evening.phones_at(club.server, club.tables):
        with closing(evening.Screens(club.server)) as screens:
            await screens.open_desk_and_hall(club)
            return await cost(club, club.tables, partial(evening.play_all, club.tables, Random(1)))


async def on_both(work, clubs):
    return await asyncio.gather(*map(work, clubs))


def benchmark(other):
    seated = partial(evening.seated, tables=TABLES, friendly=FRIENDLY_GAMES)
    with seated(ROOT) as ours, seated(other) as theirs:
        for work in (friendly, tournament):
            with ours.server, theirs.server:
                (ms, asked), (their_ms, they_asked) = asyncio.run(on_both(work, [ours, theirs]))
            print(
                f"  {work.__name__:10} {ms:.1f} ms, beside {their_ms:.1f} ms:"
                f" {ms / their_ms:.2f} (goal: at most {GOAL});"
                f" requests of the other phone {asked:.2f}, beside {they_asked:.2f} (goal: 0)",
                flush=True,
            )


if __name__ == "__main__":
    if not sys.argv[1:] or not Path(sys.argv[1], "manage.py").is_file():
        sys.exit(__doc__)
    stage.on_each_database(partial(benchmark, Path(sys.argv.pop(1)).resolve()))
