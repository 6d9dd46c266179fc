"""Durable entries a second over HTTP from 32 tables, beside an empty DRF view on the same server.

Each table plays a whole game as fast as it is answered. The same requests go to the empty view.
"""

import asyncio
from contextlib import closing
from dataclasses import replace
from random import Random
from statistics import median
from time import perf_counter

import psutil

from tests.benchmarks import stage
from tests.benchmarks.phone import Phone
from tests.benchmarks.tables import friendly_tables, tournament_tables

TABLES, RUNS, GOAL = 32, 3, 0.30
KINDS = {
    "friendly": friendly_tables,
    "tournament": lambda count, rng: tournament_tables(count, rng)[1],
}


async def play(server, tables, path=None):
    """Requests a second, and the server's CPU milliseconds for each."""

    async def play_at(table):
        with closing(Phone(server, table.secret)) as phone:
            while table.left:
                await table.send_next(phone, path)

    requests, process = sum(table.left for table in tables), psutil.Process(server.process.pid)
    start, cpu = perf_counter(), sum(process.cpu_times()[:2])
    await asyncio.gather(*map(play_at, tables))
    seconds, cpu = perf_counter() - start, sum(process.cpu_times()[:2]) - cpu
    return requests / seconds, 1000 * cpu / requests


def one_run(server, tables):
    empty_rate, empty_cpu = asyncio.run(play(server, [*map(replace, tables)], "/empty"))
    rate, cpu = asyncio.run(play(server, tables))
    assert all(table.is_all_stored() for table in tables)
    return rate, cpu, empty_rate, empty_cpu, rate / empty_rate


def benchmark():
    rng = Random(1)
    with stage.server() as server:
        one_run(server, friendly_tables(4, rng))  # loads what is imported late
        for kind, seat in KINDS.items():
            runs = [one_run(server, seat(TABLES, rng)) for _ in range(RUNS)]
            rate, cpu, empty_rate, empty_cpu, ratio = map(median, zip(*runs, strict=True))
            print(
                f"  {kind:10} {rate:4.0f} entries/s ({cpu:.2f} ms of CPU each),"
                f" empty view {empty_rate:4.0f}/s ({empty_cpu:.2f} ms):"
                f" {ratio:.2f} (goal: at least {GOAL:.2f})"
            )


if __name__ == "__main__":
    stage.on_each_database(benchmark)
