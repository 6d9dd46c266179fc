"""The live feed of a game: its state, as each role may see it."""

from functools import lru_cache
from uuid import UUID

from django.utils.translation import get_language
from rest_framework.renderers import JSONRenderer

from games.pages.common.feed import Feed
from games.reports.games.game_view import GameView
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games import store
from games.store.log.notify import Drawn


@lru_cache(maxsize=1024)
def _scope(game_id: UUID) -> str:
    """It never changes."""
    return store.load(game_id).scope


def _audience(secret: str | None, game_id: UUID) -> str:
    return keys.holder(secret, _scope(game_id)).role.name


def _render(game_id: UUID, audience: str) -> str:
    return _as_text(GameView(store.load(game_id), Role[audience]))


def _as_text(game_view: GameView) -> str:
    return str(JSONRenderer().render(game_view.state()), "utf-8")


def drawn_for(secret: str | None, game_view: GameView) -> Drawn:
    """The answer to an entry, which the table's screens can be sent too."""
    topic, version = game_view.stored.id, game_view.stored.head.number
    return Drawn(
        GAME, topic, version, secret, game_view.role.name, get_language(), _as_text(game_view)
    )


GAME = Feed(_audience, _render, insiders=tuple(role.name for role in Role if role >= Role.TABLE))
