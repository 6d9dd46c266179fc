"""A table's page without its browser: the same stream, and the same requests for the same reasons.

`tests/browser/table/test_one_trip.py` keeps the two alike.
"""

import asyncio
import json
from time import perf_counter
from uuid import uuid4

from tests.benchmarks.phone import Phone


class TablePage:
    def __init__(self, server, game_id, secret):
        self.requests = []
        self.shown = {}  # when it showed each version
        self._game_id = game_id
        self._stream, self._api = Phone(server, secret), Phone(server, secret)
        self._copy = (0, None)  # how many entries it keeps, and the hash of the last
        self._snapshot = None
        self._heard = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._tasks = []

    async def open(self):
        snapshots = self._stream.snapshots(f"/live/game/{self._game_id}")
        await anext(snapshots)
        await self._audit()
        self._tasks = [
            asyncio.create_task(self._listen(snapshots)),
            asyncio.create_task(self._follow()),
        ]
        return self

    async def send(self, after, entry):
        async with self._one_at_a_time:
            state = await self._ask("/entries", {"id": uuid4().hex, "after": after, "entry": entry})
            self._copy = state["version"], state["head"]
            self._show(state)
            if self._snapshot and self._snapshot["version"] < state["version"]:
                self._snapshot = None

    async def shows(self, version):
        """When it first showed this version or a later one."""
        while max(self.shown) < version:
            await asyncio.sleep(0.05)
        return min(at for number, at in self.shown.items() if number >= version)

    async def entries(self):
        return [row["entry"] for row in (await self._ask("/entries"))["entries"]]

    def close(self):
        assert not any(task.done() for task in self._tasks), "a table's page was cut off"
        for task in self._tasks:
            task.cancel()
        self._stream.close()
        self._api.close()

    async def _listen(self, snapshots):
        async for snapshot in snapshots:
            self._snapshot = json.loads(snapshot)
            self._heard.set()

    async def _follow(self):
        while await self._heard.wait():
            async with self._one_at_a_time:
                self._heard.clear()
                state, self._snapshot = self._snapshot, None
                if state:
                    self._extend(state)
                    self._show(state) if self._is_known(state) else await self._audit()

    def _extend(self, state):
        count, head = self._copy
        last = state.get("last")
        if last and state["version"] == count + 1 and (count == 0 or last["follows"] == head):
            self._copy = state["version"], state["head"]

    def _is_known(self, state):
        return self._copy == (state["version"], state["head"] if state["version"] else None)

    async def _audit(self):
        state = await self._ask("")
        if not self._is_known(state):
            rows = (await self._ask("/entries"))["entries"]
            self._copy = len(rows), rows[-1]["hash"]
        self._show(state)

    def _show(self, state):
        self.shown.setdefault(state["version"], perf_counter())

    async def _ask(self, path, sent=None):
        path = f"/api/v1/games/{self._game_id}{path}"
        self.requests.append(("POST" if sent else "GET", path))
        return json.loads(await (self._api.post(path, sent) if sent else self._api.get(path)))
