"""Plays tables against the real server while it fails, then looks for every acknowledged entry."""

import random
import shutil
import time
from collections import Counter

from tests.faults.table import Table

CAN_FILL_DISK = bool(shutil.which("prlimit"))  # Linux


class Evening:
    """Tables play from entering it to leaving it. Its methods are the things that go wrong."""

    def __init__(self, server, postgres=None, *, tables=4, seed=1):
        self.server = server
        self.postgres = postgres
        self.tables = [Table(server, f"{seed} {number}") for number in range(tables)]
        self._rng = random.Random(seed)

    def __enter__(self):
        for table in self.tables:
            table.start()
        self.play_on()
        return self

    def __exit__(self, *error):
        for table in self.tables:
            table.last_orders.set()
        for table in self.tables:
            table.join()

    @property
    def statuses(self):
        return sum((table.statuses for table in self.tables), Counter())

    @property
    def mishaps(self):
        return sum((table.wifi.mishaps for table in self.tables), Counter())

    def play_on(self, entries=3):
        """Until every table has got more entries through, and then for a random moment."""
        goals = {table: table.entries + entries for table in self.tables}
        self._wait_for(lambda: all(t.entries >= goal or t.failure for t, goal in goals.items()))
        time.sleep(self._rng.uniform(0, 0.3))

    def kill_the_server(self):
        self.server.restart()
        self.play_on()

    def crash_postgresql(self):
        refused = self.statuses[503]
        self.postgres.crash()
        self._wait_for(lambda: self.statuses[503] > refused)
        self.postgres.start()
        self.play_on()

    def fill_the_disk(self):
        """With its limit on file size at zero, each write that a process makes to disk fails."""
        disk = self.postgres or self.server
        refused = self.statuses[503]

        def a_table_is_refused():
            disk.limit_file_size("0")  # again and again, since PostgreSQL replaces its processes
            time.sleep(0.5)
            return self.statuses[503] > refused

        self._wait_for(a_table_is_refused)
        disk.limit_file_size("unlimited")
        self.play_on()

    def faults(self):
        """What is wrong afterwards: empty if nothing was lost, doubled or broken."""
        found = [f"a table stopped: {table.failure}" for table in self.tables if table.failure]
        with self.server.client() as client:
            for game in (game for table in self.tables for game in table.games):
                answer = client.get(f"/api/v1/games/{game.id}/entries", headers=game.headers)
                stored = [item["entry"] for item in answer.json().get("entries", [])]
                if stored != game.acknowledged:
                    found.append(
                        f"game {game.id}: {len(game.acknowledged)} entries were acknowledged,"
                        f" and the {len(stored)} stored are not the same"
                    )
        verify = self.server.run("verify")
        if verify.returncode:
            found.append(f"verify failed: {verify.stdout}{verify.stderr}")
        return found

    def _wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, f"stuck at {self.statuses}\n{self.server.output}"
            time.sleep(0.02)
