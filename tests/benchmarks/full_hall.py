"""A tournament of 256 tables, each sending a trick every 5 s, with 1,000 screens open.

Beside it stands one table with its two phones. The hall is in mid-round, so that games begin and
end, and the standings change, while it is measured.
"""

import asyncio
import re
from contextlib import closing
from random import Random
from statistics import quantiles
from time import perf_counter

import psutil

from games.store.access import keys
from games.store.access.roles import Role
from games.store.log import locks
from tests.benchmarks import stage
from tests.benchmarks.phone import Phone
from tests.benchmarks.tables import tournament_tables

TABLES, SCREENS, PAUSE, TRICKS = 256, 1000, 5, 5
LONE_PAUSE, LONE_TRICKS = 0.2, 50  # more often, or there would be too few for a percentile
PATIENCE = 30
DELAY_GOAL, MEMORY_GOAL = 10, 1.5
FOLLOWERS_REST = 2  # as in follow.js

_VERSION = re.compile(rb'"version": ?(\d+)')


class Screens:
    """Open streams, each read to its end by a task."""

    def __init__(self, server):
        self.server, self.tasks, self.fetchers = server, [], []
        self.lags = []
        """The seconds that each entrant's page took to fetch itself again."""

    async def of_table(self, table):
        """Opens both its phones. Gives when each version of the game reaches the other one."""
        await self.untimed(f"/live/game/{table.game_id}", table.secret)
        arrivals = {}
        phone = Phone(self.server, table.other_secret)

        def note(state):
            arrivals[int(_VERSION.search(state)[1])] = perf_counter()

        await self._open(phone, phone.snapshots(f"/live/game/{table.game_id}"), note)
        return arrivals

    async def untimed(self, path, secret=""):
        phone = Phone(self.server, secret)
        await self._open(phone, phone.chunks(path), lambda _chunk: None)

    async def of_entrant(self, tournament_id, entrant):
        """Its stream only says that something has changed, and the page then fetches itself."""
        phone, is_behind = Phone(self.server), asyncio.Event()

        async def catch_up():
            with closing(Phone(self.server, can_wait=True)) as fetcher:
                while await is_behind.wait():
                    is_behind.clear()
                    start = perf_counter()
                    await fetcher.get(f"/t/{tournament_id}/entrants/{entrant}")
                    self.lags.append(perf_counter() - start)
                    if is_behind.is_set():
                        await asyncio.sleep(FOLLOWERS_REST)

        versions = phone.snapshots(f"/live/hall-version/{tournament_id}")
        await self._open(phone, versions, lambda _version: is_behind.set())
        is_behind.clear()
        self.fetchers.append(asyncio.create_task(catch_up()))

    async def _open(self, phone, messages, note):
        async def read():
            with closing(phone):
                async for message in messages:
                    note(message)

        note(await anext(messages))
        self.tasks.append(asyncio.create_task(read()))

    def close(self):
        tasks = self.tasks + self.fetchers
        assert not any(task.done() for task in tasks), "a screen was cut off"
        for task in tasks:
            task.cancel()


async def play(server, table, arrivals, start, pause, tricks):
    """The seconds from sending each entry to its arrival on the table's other phone."""
    sent = {}
    with closing(Phone(server, table.secret)) as phone:
        for trick in range(min(tricks, table.left)):
            due = start + trick * pause
            await asyncio.sleep(due - perf_counter())
            sent[table.sent + 1] = due  # so that waiting for the last answer counts too
            await table.send_next(phone)
    async with asyncio.timeout(PATIENCE):
        while table.sent not in arrivals:
            await asyncio.sleep(0.1)
    return [
        min(at for version, at in arrivals.items() if version >= number) - sent_at
        for number, sent_at in sent.items()
    ]


async def lone_table(server, table):
    screens = Screens(server)
    arrivals = await screens.of_table(table)
    delays = await play(server, table, arrivals, perf_counter(), LONE_PAUSE, LONE_TRICKS)
    screens.close()
    return delays


async def read_each_game(server, tables):
    """So that the server has its games and its threads before it has any screen."""

    async def read(table):
        with closing(Phone(server, table.secret)) as phone:
            await phone.get(f"/api/v1/games/{table.game_id}")

    await read(tables[0])  # or each thread would replay the tournament, and pad the memory
    await asyncio.gather(*map(read, tables))


async def full_hall(server, tournament_id, tables, organiser, rng):
    screens = Screens(server)
    arrivals = [await screens.of_table(table) for table in tables]
    await screens.untimed(f"/live/desk/{tournament_id}", organiser)
    await screens.untimed(f"/live/hall-screen/{tournament_id}")
    third = range(1, (SCREENS - len(screens.tasks)) // 3 + 1)
    await asyncio.gather(
        *(screens.untimed(f"/live/hall-standings/{tournament_id}") for _ in third),
        *(screens.untimed(f"/live/hall-pairings/{tournament_id}") for _ in third),
        *(screens.of_entrant(tournament_id, entrant) for entrant in third),
    )
    assert len(screens.tasks) == SCREENS

    start = perf_counter()
    delays = await asyncio.gather(
        *(
            play(server, table, other_phone, start + rng.uniform(0, PAUSE), PAUSE, TRICKS)
            for table, other_phone in zip(tables, arrivals, strict=True)
        )
    )
    memory = megabytes(server)
    screens.close()
    return [delay for of_table in delays for delay in of_table], screens.lags, memory


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def percentile(delays, which):
    return 1000 * quantiles(delays, n=100)[which - 1]


def benchmark():
    rng = Random(1)
    _evening, [lone] = tournament_tables(1, rng, rounds_played=0)
    evening, tables = tournament_tables(TABLES, rng, rounds_played=1)
    with locks.writing(evening.id):
        for table in tables:
            table.record(rng.randrange(table.left))
    organiser = keys.mint(keys.CLUB, Role.ORGANISER)
    with stage.server() as server:
        asyncio.run(read_each_game(server, tables))
        alone = asyncio.run(lone_table(server, lone))
        without = megabytes(server)
        crowded, lags, memory = asyncio.run(full_hall(server, evening.id, tables, organiser, rng))
    lost = sum(not table.is_all_stored() for table in tables)
    ended = sum(not table.left for table in tables)
    print(f"  {len(crowded)} entries, {ended} games ended, {lost} tables lost an entry (goal: 0)")
    timed = {"one table": alone, "full hall": crowded, f"{len(lags)} entrants' pages": lags}
    for name, delays in timed.items():
        median, slow = percentile(delays, 50), percentile(delays, 95)
        print(f"  {name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
    ratio = percentile(crowded, 95) / percentile(alone, 95)
    print(f"  95th percentiles: {ratio:.1f} (goal: at most {DELAY_GOAL})")
    print(
        f"  memory {memory:.0f} MB, with no screens {without:.0f} MB:"
        f" {memory / without:.2f} (goal: at most {MEMORY_GOAL})"
    )


if __name__ == "__main__":
    stage.on_each_database(benchmark)
