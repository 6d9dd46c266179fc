"""The live feeds of a game's referee page, and of the queue."""

from uuid import UUID

from django.template.loader import render_to_string

from games.pages.common.feed import Feed
from games.pages.referee import waiting_tables
from games.pages.referee.overview import overview
from games.reports.games.game_view import GameView
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games import store

QUEUE_TOPIC = UUID(int=0)


def _game_audience(secret: str | None, game_id: UUID) -> str | None:
    role = keys.holder(secret, store.load(game_id).scope).role
    return "referee" if role >= Role.REFEREE else None


def _draw_game(game_id: UUID, audience: str) -> str:
    game_view = GameView(store.load(game_id), Role.REFEREE)
    return render_to_string("referee/parts/overview.html", overview(game_view))


def _queue_audience(secret: str | None, topic: UUID) -> str | None:
    is_referee = keys.holder(secret, keys.CLUB).role >= Role.REFEREE
    return "referee" if is_referee and topic == QUEUE_TOPIC else None


def _draw_queue(topic: UUID, audience: str) -> str:
    return render_to_string("referee/parts/calls.html", {"calls": waiting_tables.calls()})


GAME = Feed(_game_audience, _draw_game, interval=0.5)
# The queue spans every tournament and tells how long each table has waited, so the clock drives
# it. It is drawn once for all referees, and sent only when it differs.
QUEUE = Feed(_queue_audience, _draw_queue, refresh=1)
