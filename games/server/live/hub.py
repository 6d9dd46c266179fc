"""The open screens of one process, and the redrawing of each when its topic changes.

Everything here runs on the event loop. Only drawing, which reads the database, uses a thread.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from enum import Enum, auto
from time import monotonic
from typing import TypeVar
from uuid import UUID

from django.db import OperationalError, close_old_connections

from games.pages.common.feed import Feed
from games.server.live.snapshots import Viewer, draw
from games.store.log import events as log
from games.store.log.notify import EVERYTHING, Drawn, News

T = TypeVar("T")
logger = logging.getLogger(__name__)

DRAWING_THREADS = 2
BEHIND_SECONDS = 5
"""When a change takes longer to reach its screens, they say that they are behind."""


class End(Enum):
    """Why a screen's stream ends."""

    REFUSED = auto()
    UNAVAILABLE = auto()


class Screen:
    """One open page. It holds only the newest message, so a slow phone builds no backlog."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.latest: bytes | End = b""
        self.waiting_since: float | None = None
        self._fresh = asyncio.Event()

    @property
    def is_behind(self) -> bool:
        return self.waiting_since is not None and monotonic() - self.waiting_since >= BEHIND_SECONDS

    def wait_from(self, moment: float) -> None:
        if self.waiting_since is None:
            self.waiting_since = moment

    def show(self, message: bytes | End, overtaken_at: float | None = None) -> None:
        self.waiting_since = overtaken_at
        if message != self.latest and not isinstance(self.latest, End):
            self.latest = message
            self._fresh.set()

    async def next(self) -> bytes | End:
        await self._fresh.wait()
        self._fresh.clear()
        return self.latest


class Channel:
    """The screens that watch one topic through one feed."""

    def __init__(self, hub: "Hub", feed: Feed, topic: UUID) -> None:
        self.shows = self.feed, self.topic = feed, topic
        self.screens: set[Screen] = set()
        self.changed = asyncio.Event()
        self.version: int | None = None
        """How far the topic's stream had got when drawing last began."""
        self._undrawn_since: float | None = None
        self._told_at = monotonic()
        self._drawn: Drawn | None = None
        self.task = asyncio.create_task(self._keep_drawn(hub))

    def note_change(self, news: News) -> None:
        """Its screens wait from this moment, through any drawing and rest that come first."""
        drawn = news.drawn
        is_ours = drawn and (drawn.feed, drawn.topic) == self.shows
        # A change that was heard while the writer worked may be missing from its snapshot.
        self._drawn = drawn if is_ours and self._told_at < news.since else None
        self._told_at = monotonic()
        self.changed.set()
        if self._undrawn_since is None:
            self._undrawn_since = monotonic()
            for screen in self.screens:
                screen.wait_from(self._undrawn_since)

    async def _keep_drawn(self, hub: "Hub") -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.feed.refresh):
                    await self.changed.wait()
            # Cleared before drawing, so that a change made meanwhile is drawn next.
            self.changed.clear()
            self._undrawn_since = None
            await self._redraw(hub)
            await asyncio.sleep(self.feed.interval)

    async def _redraw(self, hub: "Hub") -> None:
        drawn, self._drawn = self._drawn, None
        screens = list(self.screens)
        viewers = [screen.viewer for screen in screens]
        for screen in screens:
            screen.wait_from(monotonic())

        def read() -> dict[Viewer, bytes]:
            self.version = drawn.version if drawn else log.version(self.topic)
            return draw(self.feed, self.topic, viewers, drawn)

        messages, otherwise = {}, End.UNAVAILABLE
        try:
            messages = await hub.read(read, at_once=not self.feed.interval)
            otherwise = End.REFUSED
        except OperationalError as error:
            logger.warning("A live screen could not read the database: %s", error)
        except Exception:
            logger.exception("A live screen could not be drawn")
        for screen in screens:
            screen.show(messages.get(screen.viewer, otherwise), self._undrawn_since)


class Hub:
    def __init__(self, feeds: Mapping[str, Feed]) -> None:
        self.feeds = feeds
        self.topics: dict[UUID, set[Channel]] = {}
        """Each channel is under every topic that it hears of."""
        self._threads = ThreadPoolExecutor(DRAWING_THREADS, thread_name_prefix="live")
        # Long pages queue apart, so that a table's score never waits behind the standings.
        self._patient_thread = ThreadPoolExecutor(1, thread_name_prefix="live-pages")

    @contextmanager
    def watching(self, feed: Feed, topic: UUID, viewer: Viewer) -> Iterator[Screen]:
        heard = [topic, feed.also_hears(topic)] if feed.also_hears else [topic]
        open_ones = self.topics.get(topic, ())
        channel = next((one for one in open_ones if one.shows == (feed, topic)), None)
        if channel is None:
            channel = Channel(self, feed, topic)
            for each in heard:
                self.topics.setdefault(each, set()).add(channel)
        screen = Screen(viewer)
        channel.screens.add(screen)
        channel.changed.set()
        try:
            yield screen
        finally:
            channel.screens.remove(screen)
            if not channel.screens:
                channel.task.cancel()
                for each in heard:
                    self.topics[each].remove(channel)
                    if not self.topics[each]:
                        del self.topics[each]

    def shows_any(self, topics: Iterable[UUID]) -> bool:
        """Any thread may ask. A screen that opens a moment later is drawn afresh anyway."""
        return any(topic in self.topics or topic == EVERYTHING for topic in topics)

    def changed(self, news: News) -> None:
        for topic in self.topics if EVERYTHING in news.topics else set(news.topics):
            for channel in self.topics.get(topic, ()):
                channel.note_change(news)

    def catch_up(self, versions: Mapping[UUID, int]) -> None:
        """Redraw only what is behind: all the tables at once would keep each other waiting."""
        for topic, version in versions.items():
            for channel in self.topics.get(topic, ()):
                if channel.version != version:
                    channel.note_change(News())

    def close(self) -> None:
        """End every stream. The pages say that they are stale, and keep trying."""
        for channels in self.topics.values():
            for channel in channels:
                for screen in channel.screens:
                    screen.show(End.UNAVAILABLE)

    async def read(self, query: Callable[[], T], *, at_once: bool = False) -> T:
        """Run blocking work on one of the few threads that all screens share."""

        def run() -> T:
            try:
                return query()
            finally:
                close_old_connections()

        threads = self._threads if at_once else self._patient_thread
        return await asyncio.get_running_loop().run_in_executor(threads, run)
