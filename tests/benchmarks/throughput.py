"""Durable entries a second over HTTP from 32 tables, beside another checkout of Arbitro.

    python -m tests.benchmarks.throughput CHECKOUT [sqlite | postgresql]

Each checkout has its own server and database, and seats its tables with its own code. The same
games go to both, in turns of about a hand, so that a busy moment slows both alike.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from time import perf_counter
from uuid import uuid4

import psutil
from django.db import connection

from tests.benchmarks import stage
from tests.benchmarks.phone import Phone
from tests.benchmarks.tables import Table
from tests.server import ROOT, Server

TABLES, TURN, GOAL = int(os.environ.get("TABLES", "32")), 12, 0.7
ENTRIES = 60  # of each game, which keeps a run short
SEAT_THE_TABLES = f"""
import json, random
from tests.benchmarks.tables import friendly_tables, tournament_tables
kinds = {{
    "warm-up": friendly_tables(2, random.Random(0)),
    "friendly": friendly_tables({TABLES}, random.Random(1)),
    "tournament": tournament_tables({TABLES}, random.Random(2))[1],
}}
print(json.dumps({{kind: list(map(vars, tables)) for kind, tables in kinds.items()}}, default=str))
"""


def start(checkout, stack):
    """A checkout's server on a new database, and its tables by kind."""
    data, url = stack.enter_context(tempfile.TemporaryDirectory()), ""
    if connection.vendor == "postgresql":
        name = f"club_{uuid4().hex}"
        with connection.cursor() as cursor:
            cursor.execute(f"CREATE DATABASE {name}")
        url = f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{name}"
    command = [sys.executable, str(checkout / "manage.py")]
    server = Server(data, url, command=command, env={"PYTHONPATH": str(checkout)})
    stack.enter_context(server)
    seat = [sys.executable, "-c", SEAT_THE_TABLES]
    kinds = json.loads(subprocess.check_output(seat, cwd=checkout, env=server.env))
    return server, {
        kind: [Table(**table | {"entries": table["entries"][:ENTRIES]}) for table in tables]
        for kind, tables in kinds.items()
    }


async def play_a_turn(server, tables):
    """The entries sent, the seconds that they took, and the server's CPU seconds."""

    async def play_at(table):
        with closing(Phone(server, table.secret)) as phone:
            for _ in range(min(TURN, table.left)):
                await table.send_next(phone)

    entries = sum(min(TURN, table.left) for table in tables)
    process = psutil.Process(server.process.pid)
    began, cpu = perf_counter(), sum(process.cpu_times()[:2])
    await asyncio.gather(*map(play_at, tables))
    return entries, perf_counter() - began, sum(process.cpu_times()[:2]) - cpu


def rates(server, tables, turns):
    """Entries a second, and the server's CPU milliseconds for each, once all are seen stored."""
    with server.client() as client:
        for table in tables:
            key = {"Authorization": f"Bearer {table.secret}"}
            state = client.get(f"/api/v1/games/{table.game_id}", headers=key).json()
            assert state["version"] == len(table.entries)
    entries, seconds, cpu = map(sum, zip(*turns, strict=True))
    return entries / seconds, 1000 * cpu / entries


def play(halls):
    turns = []
    while any(table.left for _server, tables in halls for table in tables):
        turns.append([asyncio.run(play_a_turn(*hall)) for hall in halls])
    return [rates(*hall, own) for hall, own in zip(halls, zip(*turns, strict=True), strict=True)]


def benchmark(other):
    with ExitStack() as stack:
        both = [start(checkout, stack) for checkout in (ROOT, other)]
        play([(server, tables["warm-up"]) for server, tables in both])
        for kind in ("friendly", "tournament"):
            ours, theirs = play([(server, tables[kind]) for server, tables in both])
            print(
                f"  {kind:10} {ours[0]:4.0f} entries/s ({ours[1]:.2f} ms of CPU each),"
                f" the other {theirs[0]:4.0f}/s ({theirs[1]:.2f} ms):"
                f" {ours[0] / theirs[0]:.2f} (goal: at least {GOAL} beside 18ae99b)",
                flush=True,
            )


if __name__ == "__main__":
    if not sys.argv[1:] or not Path(sys.argv[1], "manage.py").is_file():
        sys.exit(__doc__)
    stage.on_each_database(partial(benchmark, Path(sys.argv.pop(1)).resolve()))
