"""An evening in play on the server of any checkout: its tables' phones, and its other screens."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from time import perf_counter
from types import SimpleNamespace
from uuid import uuid4

from django.db import connection

from tests.benchmarks.phone import Phone
from tests.benchmarks.table_page import TablePage
from tests.server import Server

PAUSE, TRICKS = 5, 5  # seconds between a table's entries, and how many it sends
PATIENCE = 120


@contextmanager
def seated(checkout, *, tables, friendly=0, workers=1):
    """A club that the checkout's own code has filled. Its `server` is still to be started."""
    with tempfile.TemporaryDirectory() as data:
        command, env = [sys.executable, str(checkout / "manage.py")], {"PYTHONPATH": str(checkout)}
        server = Server(data, _new_database(), workers=workers, command=command, env=env)
        script = Path(__file__).with_name("seating.py").read_text(encoding="utf-8")
        seat = [sys.executable, "-c", script, *map(str, (friendly, tables, TRICKS))]
        printed = subprocess.check_output(seat, cwd=checkout, env=server.env)
        club = SimpleNamespace(server=server, **json.loads(printed.splitlines()[-1]))
        for kind in ("tables", "friendly", "lone"):
            setattr(club, kind, [Table(**table) for table in getattr(club, kind)])
        yield club


def _new_database():
    if connection.vendor == "sqlite":
        return ""
    name = f"club_{uuid4().hex}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
    return f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{name}"


class Table(SimpleNamespace):
    """As `seating.py` left it: of its `entries`, `sent` are stored."""

    @property
    def left(self):
        return len(self.entries) - self.sent

    async def play(self, start, pause=PAUSE, tricks=TRICKS):
        """The seconds from when each entry is due until the other phone shows it."""
        due = {}
        for trick in range(min(tricks, self.left)):
            self.last_due = due[self.sent + 1] = start + trick * pause
            await asyncio.sleep(self.last_due - perf_counter())
            await self.scorer.send(self.sent, self.entries[self.sent])
            self.sent += 1
        async with asyncio.timeout(PATIENCE):
            return [await self.other.shows(version) - at for version, at in due.items()]

    async def is_all_stored(self):
        return await self.scorer.entries() == self.entries[: self.sent]


@asynccontextmanager
async def phones_at(server, tables):
    with ExitStack() as stack:
        for table in tables:
            pages = [
                TablePage(server, table.game_id, key) for key in (table.secret, table.other_secret)
            ]
            table.scorer, table.other = (stack.enter_context(closing(page)) for page in pages)
            await asyncio.gather(table.scorer.open(), table.other.open())
        yield


class Screens:
    """Live pages other than the tables', each read to its end by a task."""

    def __init__(self, server):
        self.server, self.tasks = server, []

    async def open(self, path, secret="", note=None):
        """`note` is given each snapshot. Without it none is unpacked, which spares the cores."""
        phone = Phone(self.server, secret)
        messages = phone.snapshots(path) if note else phone.chunks(path)
        note = note or len

        async def read():
            with closing(phone):
                async for message in messages:
                    note(message)

        note(await anext(messages))
        self.tasks.append(asyncio.create_task(read()))

    async def open_desk_and_hall(self, club):
        await self.open(f"/live/desk/{club.tournament_id}", club.organiser)
        await self.open(f"/live/hall/{club.tournament_id}/screen")

    def close(self):
        assert not any(task.done() for task in self.tasks), "a screen was cut off"
        for task in self.tasks:
            task.cancel()


async def play_all(tables, rng):
    """The delay of every entry. Each table keeps its pace from a moment of its own."""
    now = perf_counter()
    delays = await asyncio.gather(*(table.play(now + rng.uniform(0, PAUSE)) for table in tables))
    return [delay for of_table in delays for delay in of_table]
