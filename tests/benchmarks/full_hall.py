"""A tournament of 256 tables, each sending a trick every 5 s, with 1,000 screens open.

Beside it stands one table with its two phones. The hall is in mid-round, so that games end and the
standings change while it is measured. SQLite has one process, and PostgreSQL two workers.
"""

import argparse
import asyncio
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

import psutil
from django.db import connection

from tests.benchmarks import evening, stage
from tests.server import ROOT

TABLES, SCREENS = 256, 1000
LONE_PAUSE, LONE_TRICKS = 0.2, 50  # more often, or there would be too few for a percentile
WORKERS = {"sqlite": 1, "postgresql": 2}
ENTRY_GOALS, RESULT_GOAL = {"sqlite": 10, "postgresql": 5}, 0.3

_CALLED_TO_A_TABLE = b'class="felt call"'


async def lone_table(club):
    async with evening.phones_at(club.server, club.lone):
        return await club.lone[0].play(perf_counter(), LONE_PAUSE, LONE_TRICKS)


async def entrants_page(screens, club, entrant):
    """Gives a future of when the page stops calling its entrant to a table."""
    over = asyncio.get_running_loop().create_future()

    def note(page):
        if _CALLED_TO_A_TABLE not in page and not over.done():
            over.set_result(perf_counter())

    await screens.open(f"/live/entrant/{club.tournament_id}/{entrant}", note=note)
    return over


async def open_onlookers(screens, club, timed):
    """A third each of the standings, the pairings and entrants' pages. Gives the timed ones."""
    third = max((SCREENS * len(club.tables) // TABLES - 2 * len(club.tables) - 2) // 3, 1)
    overs = await asyncio.gather(*(entrants_page(screens, club, one) for one in timed))
    assert not any(over.done() for over in overs), "a page shows a result before it is sent"
    hall = f"/live/hall/{club.tournament_id}"
    await asyncio.gather(
        screens.open_desk_and_hall(club),
        *(screens.open(f"{hall}/{part}") for part in ("standings", "pairings") * third),
        *(entrants_page(screens, club, one + 1) for one in range(third - len(timed))),
    )
    return overs


def processor_seconds(server):
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))


async def full_hall(club):
    """The delays of entries, and of results on the pages of the entrants whose games end."""
    ending = [table for table in club.tables if table.left <= evening.TRICKS]
    timed = {entrant: table for table in ending for entrant in table.entrants}
    async with evening.phones_at(club.server, club.tables):
        with closing(evening.Screens(club.server)) as screens:
            overs = await open_onlookers(screens, club, timed)
            before = processor_seconds(club.server)
            delays = await evening.play_all(club.tables, Random(1))
            shown = await asyncio.wait_for(asyncio.gather(*overs), evening.PATIENCE)
            work = 1000 * (processor_seconds(club.server) - before) / len(delays)
        lost = sum([not await table.is_all_stored() for table in club.tables])
    print(f"    {len(club.tables)} tables, {2 * len(club.tables) + len(screens.tasks)} screens")
    print(f"    {work:.1f} ms of processor time an entry; tables that lost one: {lost} (goal: 0)")
    return delays, [at - table.last_due for table, at in zip(timed.values(), shown, strict=True)]


def report(name, delays):
    """Gives the 95th percentile."""
    cuts = quantiles(delays, n=100, method="inclusive")
    median, slow = 1000 * cuts[49], 1000 * cuts[94]
    print(f"    {len(delays)} {name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
    return slow


def measure(checkout, size):
    """The 95th percentiles of entries at one table, of those in the hall, and of results."""
    workers = WORKERS[connection.vendor]
    print(f"  {checkout}, --workers {workers}", flush=True)
    with evening.seated(checkout, tables=size, workers=workers) as club, club.server:
        entries, results = asyncio.run(full_hall(club))
        alone = asyncio.run(lone_table(club))  # last, when the start's backup is over
    return (
        report("entries of one table", alone),
        report("entries in the hall", entries),
        report("results on entrants' pages", results),
    )


def benchmark(size, other):
    alone, crowded, results = measure(ROOT, size)
    goal = ENTRY_GOALS[connection.vendor]
    print(f"  entries beside one table: {crowded / alone:.1f} (goal: at most {goal})", flush=True)
    if other:
        *_, theirs = measure(other.resolve(), size)
        print(f"  results beside the other: {results / theirs:.2f} (goal: at most {RESULT_GOAL})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("databases", nargs="*", metavar="sqlite | postgresql")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="run its hall too")
    parser.add_argument("--tables", type=int, default=TABLES, help="the screens follow suit")
    options = parser.parse_args()
    work = partial(benchmark, options.tables, options.beside)
    stage.on_each_database(work, options.databases or stage.DATABASES)
