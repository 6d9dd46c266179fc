"""The time from a table's result to the desk and to the hall screen, with 32 tables.

Both are redrawn at most about once a second, so each result is sent at a random moment of that.
"""

import asyncio
from contextlib import closing
from random import Random
from statistics import median
from time import perf_counter

from games.store.access import keys
from games.store.access.roles import Role
from tests.benchmarks import stage
from tests.benchmarks.phone import Phone
from tests.benchmarks.tables import tournament_tables
from tests.scoring.notation import result

TABLES, RESULTS, PATIENCE = 32, 20, 10
FEEDS = {"desk": "/live/desk/{}", "hall screen": "/live/hall/{}/screen"}


async def arrival(screen):
    await asyncio.wait_for(anext(screen), PATIENCE)
    return perf_counter()


async def delays(server, tournament_id, tables, organiser, rng):
    """For each result, the seconds until each feed sent a new snapshot."""
    phones = {feed: Phone(server, organiser) for feed in FEEDS}
    screens = [phone.snapshots(FEEDS[feed].format(tournament_id)) for feed, phone in phones.items()]
    await asyncio.gather(*map(arrival, screens))
    found = []
    for table in tables:
        await asyncio.sleep(rng.random())
        table.entries, sent_at = [result(41, 30)], perf_counter()
        with closing(Phone(server, table.secret)) as phone:
            _, *arrivals = await asyncio.gather(table.send_next(phone), *map(arrival, screens))
        found.append([at - sent_at for at in arrivals])
    for phone in phones.values():
        phone.close()
    return found


def benchmark():
    rng = Random(1)
    evening, tables = tournament_tables(TABLES, rng)
    organiser = keys.mint(keys.CLUB, Role.ORGANISER)
    with stage.server() as server:
        found = asyncio.run(delays(server, evening.id, tables[:RESULTS], organiser, rng))
    for feed, seconds in zip(FEEDS, zip(*found, strict=True), strict=True):
        print(f"  {feed:12} median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    stage.on_each_database(benchmark)
