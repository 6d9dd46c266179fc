"""Runs a benchmark in a throw-away club on each database, both of which wait for the disk."""

import multiprocessing
import os
import sys
import tempfile
from contextlib import ExitStack
from statistics import median
from time import perf_counter

import psutil
from django.conf import settings
from django.db import connection

from games.store import start as database
from tests.postgres import Postgres
from tests.server import Server

DATABASES = ("sqlite", "postgresql")


def on_each_database(benchmark, names=None):
    """Or on those that the command line names. Settings are read once, so each gets a process."""
    names = names or sys.argv[1:] or DATABASES
    if not set(names) <= set(DATABASES):
        sys.exit(f"The databases are {' and '.join(DATABASES)}.")
    for name in names:
        with ExitStack() as stack:
            os.environ["ARBITRO_DATA"] = stack.enter_context(tempfile.TemporaryDirectory())
            os.environ["DATABASE_URL"] = ""
            if name == "postgresql":
                cluster = stack.enter_context(Postgres(durable=True))
                os.environ["DATABASE_URL"] = cluster.new_database()
            process = multiprocessing.get_context("spawn").Process(target=_run, args=[benchmark])
            process.start()
            process.join()
            if process.exitcode:
                sys.exit(process.exitcode)


def server(database_url=None, workers=1):
    """The production server, on this process's database."""
    return Server(settings.DATA_DIR, database_url or os.environ["DATABASE_URL"], workers=workers)


def _run(benchmark):
    database.prepare()
    disk, load = f"fsync {1000 * _fsync_seconds():.2f} ms", f"load {psutil.getloadavg()[0]:.1f}"
    print(f"{connection.vendor} ({disk}, {load})", flush=True)
    benchmark()


def _fsync_seconds():
    def append_a_page(file):
        start = perf_counter()
        file.write(bytes(4096))
        os.fsync(file.fileno())
        return perf_counter() - start

    with tempfile.TemporaryFile(buffering=0, dir=settings.DATA_DIR) as file:
        return median(append_a_page(file) for _ in range(200))
