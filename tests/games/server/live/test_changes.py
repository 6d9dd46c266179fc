"""News of a change reaches the hub by notification on commit, and by the poll if that is lost."""

import asyncio
from uuid import uuid4

import pytest
from django.db import connection, transaction

from games.pages.common.feed import Feed
from games.server.live import changes
from games.server.live.hub import Hub
from games.server.live.snapshots import Viewer
from games.store.log import events, notify

pytestmark = pytest.mark.django_db(transaction=True)
UNDONE, DONE = uuid4(), uuid4()


class Ear(Hub):
    """A hub that only notes what it is told."""

    def __init__(self):
        super().__init__({})
        self.topics = {UNDONE: set(), DONE: set()}
        self.heard = asyncio.Queue()

    def changed(self, news):
        for topic in news.topics:
            self.heard.put_nowait(topic)


def test_only_a_committed_change_is_announced():
    def write():
        with transaction.atomic():
            notify.changed(UNDONE)
            transaction.set_rollback(True)
        with transaction.atomic():
            notify.changed(DONE, None)

    async def scenario():
        hub = Ear()
        async with changes.following(hub), asyncio.timeout(20):
            if connection.vendor == "postgresql":  # it catches up as it starts to listen
                assert await hub.heard.get() == notify.EVERYTHING
            await hub.read(write)
            assert await hub.heard.get() == DONE

    asyncio.run(scenario())


@pytest.mark.postgresql
@pytest.mark.parametrize("too_many", [0, 1, 500])
def test_another_process_hears_of_any_number_of_topics(too_many, monkeypatch):
    topics = [uuid4() for _ in range(notify.MOST_TOPICS + too_many)]
    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {notify.CHANNEL}")
        notify.changed(*topics)
        [notice] = connection.connection.notifies(timeout=20, stop_after=1)
        cursor.execute("UNLISTEN *")

    assert notify.news_in(notice.payload) == []
    monkeypatch.setattr(notify, "_THIS_PROCESS", "another")
    assert notify.news_in(notice.payload) == ([notify.EVERYTHING] if too_many else topics)


def test_the_poll_redraws_what_nobody_announced_and_nothing_else(monkeypatch):
    monkeypatch.setattr(changes, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(changes, "_listen", lambda *_: None)
    quiet, behind, drawn = uuid4(), uuid4(), []
    events.append(quiet, {}, after=None, actor="system", client_id="first")

    def render(topic, audience):
        drawn.append(topic)
        return str(events.version(topic))

    def write():
        events.append(behind, {}, after=None, actor="system", client_id="silent")

    async def scenario():
        hub, feed, viewer = Hub({}), Feed(lambda *_: "all", render), Viewer(None, "en")
        with hub.watching(feed, quiet, viewer) as one, hub.watching(feed, behind, viewer) as other:
            assert [await one.next(), await other.next()] == [b"data: 0\n\n", b"data: None\n\n"]
            async with changes.following(hub), asyncio.timeout(20):
                await hub.read(write)
                assert await other.next() == b"data: 0\n\n"

    asyncio.run(scenario())
    assert drawn.count(quiet) == 1
