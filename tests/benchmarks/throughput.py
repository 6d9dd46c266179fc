"""Durable entries a second over HTTP from 32 tables, beside an empty DRF view on the same server.

Each table plays a whole game as fast as it is answered. The same requests go to the empty view,
in turns of about a hand, so that a busy moment slows both alike.
"""

import asyncio
from contextlib import closing
from dataclasses import replace
from random import Random
from time import perf_counter

import psutil

from tests.benchmarks import stage
from tests.benchmarks.phone import Phone
from tests.benchmarks.tables import friendly_tables, tournament_tables

TABLES, TURN, GOAL = 32, 12, 0.30
KINDS = {
    "friendly": friendly_tables,
    "tournament": lambda count, rng: tournament_tables(count, rng)[1],
}


async def play_a_turn(server, tables, path=None):
    """The requests sent, the seconds that they took, and the server's CPU seconds."""

    async def play_at(table):
        with closing(Phone(server, table.secret)) as phone:
            for _ in range(min(TURN, table.left)):
                await table.send_next(phone, path)

    requests = sum(min(TURN, table.left) for table in tables)
    process = psutil.Process(server.process.pid)
    start, cpu = perf_counter(), sum(process.cpu_times()[:2])
    await asyncio.gather(*map(play_at, tables))
    return requests, perf_counter() - start, sum(process.cpu_times()[:2]) - cpu


def rates(turns):
    """Requests a second, and the server's CPU milliseconds for each."""
    requests, seconds, cpu = map(sum, zip(*turns, strict=True))
    return requests / seconds, 1000 * cpu / requests


def play(server, tables):
    entries, empty = [], []
    while any(table.left for table in tables):
        empty.append(asyncio.run(play_a_turn(server, [*map(replace, tables)], "/empty")))
        entries.append(asyncio.run(play_a_turn(server, tables)))
    assert all(table.is_all_stored() for table in tables)
    return rates(entries), rates(empty)


def benchmark():
    rng = Random(1)
    with stage.server() as server:
        play(server, friendly_tables(2, rng))  # loads what is imported late
        for kind, seat in KINDS.items():
            (rate, cpu), (empty_rate, empty_cpu) = play(server, seat(TABLES, rng))
            print(
                f"  {kind:10} {rate:4.0f} entries/s ({cpu:.2f} ms of CPU each),"
                f" empty view {empty_rate:4.0f}/s ({empty_cpu:.2f} ms):"
                f" {rate / empty_rate:.3f} (goal: at least {GOAL:.2f})"
            )


if __name__ == "__main__":
    stage.on_each_database(benchmark)
