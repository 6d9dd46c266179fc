"""News of a change reaches the hub by notification on commit, and by the poll if that is lost."""

import asyncio
from uuid import uuid4

import pytest
from django.db import connection, transaction

from games.live import changes, notify
from games.live.hub import Hub
from games.log import store

pytestmark = pytest.mark.django_db(transaction=True)
WATCHED, UNDONE, DONE = uuid4(), uuid4(), uuid4()


class Ear(Hub):
    """A hub that only notes what it is told."""

    def __init__(self):
        super().__init__({})
        self.topics[WATCHED] = {}
        self.heard = asyncio.Queue()

    def changed(self, topics):
        for topic in topics:
            self.heard.put_nowait(topic)


def first_heard_after(write):
    async def scenario():
        hub = Ear()
        async with changes.following(hub), asyncio.timeout(20):
            if connection.vendor == "postgresql":
                assert await hub.heard.get() == WATCHED  # it catches up as it starts to listen
            await hub.read(write)
            return await hub.heard.get()

    return asyncio.run(scenario())


def test_only_a_committed_change_is_announced():
    def write():
        with transaction.atomic():
            notify.changed(UNDONE)
            transaction.set_rollback(True)
        with transaction.atomic():
            notify.changed(DONE, None)

    assert first_heard_after(write) == DONE


def test_an_event_that_nobody_announced_is_found_by_the_poll(monkeypatch):
    monkeypatch.setattr(changes, "POLL_SECONDS", 0.05)

    def write():
        store.append(WATCHED, {}, after=None, actor="system", client_id="silent")

    assert first_heard_after(write) == WATCHED
