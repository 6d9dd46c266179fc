"""A topic and its watchers, with no server behind them."""

import asyncio
from uuid import uuid4

from django.utils.translation import get_language

from games.pages.common.feed import Feed
from games.server.live.hub import Hub
from games.server.live.snapshots import Viewer

TOPIC = uuid4()
ANNA, BRUNO = Viewer("anna", "en"), Viewer("bruno", "en")


class Board:
    """A topic whose score the test sets."""

    def __init__(self):
        self.score = 0
        self.admitted = {"anna": "table", "bruno": "table", None: "public"}
        self.drawn = []

    def feed(self, **timing):
        return Feed(lambda secret, topic: self.admitted.get(secret), self.render, **timing)

    def render(self, topic, audience):
        self.drawn.append((audience, get_language()))
        return f"{self.score:d}"


def run(scenario):
    asyncio.run(asyncio.wait_for(scenario(Hub({}), Board()), timeout=20))
