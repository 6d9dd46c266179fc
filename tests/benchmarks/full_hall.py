"""A tournament of 256 tables, each sending a trick every 5 s, with 1,000 screens open.

Beside it stands one table with its two phones. The hall is in mid-round, so that games begin and
end, and the standings change, while it is measured: on PostgreSQL with two workers, then with one.

Given a checkout of the first release, it also runs that checkout's own benchmark of this hall.
That times only how long an entrant's page takes to fetch itself, which flatters the release.
"""

import argparse
import asyncio
import os
import re
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

from games.store.access import keys
from games.store.access.roles import Role
from games.store.log import locks
from tests.benchmarks import stage
from tests.benchmarks.phone import Phone
from tests.benchmarks.tables import tournament_tables

TABLES, SCREENS, PAUSE, TRICKS = 256, 1000, 5, 5
LONE_PAUSE, LONE_TRICKS = 0.2, 50  # more often, or there would be too few for a percentile
WORKERS = (2, 1)
ONE_ENDS_IN = 16  # as when each game has some 80 entries
PATIENCE = 30
ENTRY_GOAL, RESULT_GOAL = 20, 0.4

_CALLED_TO_A_TABLE = b'class="felt call"'
_FIRST_RELEASE = re.compile(r"entrants' pages: median \d+ ms, 95th percentile (\d+) ms")
_VERSION = re.compile(rb'"version": ?(\d+)')


class Screens:
    """Open streams, each read to its end by a task."""

    def __init__(self, server):
        self.server, self.tasks = server, []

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
        """Gives a future of when the page stops calling its entrant to a table."""
        phone, over = Phone(self.server), asyncio.get_running_loop().create_future()

        def note(page):
            if _CALLED_TO_A_TABLE not in page and not over.done():
                over.set_result(perf_counter())

        await self._open(phone, phone.snapshots(f"/live/entrant/{tournament_id}/{entrant}"), note)
        return over

    async def _open(self, phone, messages, note):
        async def read():
            with closing(phone):
                async for message in messages:
                    note(message)

        note(await anext(messages))
        self.tasks.append(asyncio.create_task(read()))

    def close(self):
        assert not any(task.done() for task in self.tasks), "a screen was cut off"
        for task in self.tasks:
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

    await read(tables[0])  # or each thread would replay the tournament
    await asyncio.gather(*map(read, tables))


async def full_hall(server, tournament_id, tables, ending, organiser, rng):
    """The delays of entries, and of the results of `ending`: the entrants of each game to end."""
    screens = Screens(server)
    arrivals = [await screens.of_table(table) for table in tables]
    third = max((SCREENS * len(tables) // TABLES - len(screens.tasks) - 2) // 3, 1)
    timed = [(game, entrant) for game, entrants in ending.items() for entrant in entrants]
    overs = await asyncio.gather(*(screens.of_entrant(tournament_id, one) for _, one in timed))
    assert not any(over.done() for over in overs), "a page shows a result before it is sent"
    await asyncio.gather(
        screens.untimed(f"/live/desk/{tournament_id}", organiser),
        screens.untimed(f"/live/hall/{tournament_id}/screen"),
        *(screens.untimed(f"/live/hall/{tournament_id}/standings") for _ in range(third)),
        *(screens.untimed(f"/live/hall/{tournament_id}/pairings") for _ in range(third)),
        *(screens.of_entrant(tournament_id, one + 1) for one in range(third - len(timed))),
    )

    now = perf_counter()
    starts = {table.game_id: now + rng.uniform(0, PAUSE) for table in tables}
    last_due = {table.game_id: starts[table.game_id] + (table.left - 1) * PAUSE for table in tables}
    delays = await asyncio.gather(
        *(
            play(server, table, other_phone, starts[table.game_id], PAUSE, TRICKS)
            for table, other_phone in zip(tables, arrivals, strict=True)
        )
    )
    shown = await asyncio.wait_for(asyncio.gather(*overs), PATIENCE)
    screens.close()
    print(f"    {len(tables)} tables, {len(screens.tasks)} screens")
    results = [at - last_due[game] for (game, _), at in zip(timed, shown, strict=True)]
    return [delay for of_table in delays for delay in of_table], results


def report(name, delays):
    """Gives the 95th percentile, in milliseconds."""
    cuts = quantiles(delays, n=100, method="inclusive")
    median, slow = 1000 * cuts[49], 1000 * cuts[94]
    print(f"    {len(delays)} {name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
    return slow


def mid_round(size, rng):
    """A tournament, its tables, and by number of workers the games that end in that run."""
    evening, tables = tournament_tables(size, rng, rounds_played=1)
    matches = evening.now.matches_in(evening.now.rounds[-1])
    entrants = {evening.game(match).id: match.pairing.entrants for match in matches}
    ending = defaultdict(dict)
    with locks.writing(evening.id):
        for index, table in enumerate(tables):
            if (run := index % ONE_ENDS_IN) < len(WORKERS):
                ending[WORKERS[run]][table.game_id] = entrants[table.game_id]
                table.record(table.left - run * TRICKS - rng.randint(1, TRICKS))
            else:
                table.record(rng.randrange(table.left - len(WORKERS) * TRICKS))
    return evening, tables, ending


def benchmark(size, first_release):
    rng = Random(1)
    evening, tables, ending = mid_round(size, rng)
    organiser = keys.mint(keys.CLUB, Role.ORGANISER)
    for workers in WORKERS:
        print(f"  --workers {workers}", flush=True)
        _evening, [lone] = tournament_tables(1, rng, rounds_played=0)
        with stage.server(workers=workers) as server:
            asyncio.run(read_each_game(server, tables))
            alone = report("entries of one table", asyncio.run(lone_table(server, lone)))
            hall = full_hall(server, evening.id, tables, ending[workers], organiser, rng)
            entries, results = asyncio.run(hall)
        crowded = report("entries in the hall", entries)
        reached = report("results on entrants' pages", results)
        lost = sum(not table.is_all_stored() for table in tables)
        print(f"    tables that lost an entry: {lost} (goal: 0)")
        print(f"    entries beside one table: {crowded / alone:.1f} (goal: at most {ENTRY_GOAL})")
        if first_release:
            ratio = reached / first_release
            print(
                f"    results beside the first release: {ratio:.2f} (goal: at most {RESULT_GOAL})"
            )


def of_first_release(checkout):
    """The 95th percentile of its entrants' pages, in milliseconds."""
    command = [sys.executable, "-m", "tests.benchmarks.full_hall", "postgresql"]
    env = {**os.environ, "PYTHONPATH": str(checkout.resolve())}
    printed = subprocess.check_output(command, cwd=checkout, env=env, text=True)
    print(f"The first release, with one process, on {printed}", end="", flush=True)
    return int(_FIRST_RELEASE.search(printed)[1])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", type=Path, help="of the first release")
    parser.add_argument("--tables", type=int, default=TABLES, help="the screens follow suit")
    options = parser.parse_args()
    if options.tables < len(WORKERS) or (options.checkout and options.tables != TABLES):
        parser.error(f"--tables is at least {len(WORKERS)}, and {TABLES} beside the first release")
    first = options.checkout and of_first_release(options.checkout)
    stage.on_each_database(partial(benchmark, options.tables, first), ["postgresql"])
