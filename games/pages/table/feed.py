"""The live feed of a game: its state, as each role may see it."""

from uuid import UUID

from rest_framework.renderers import JSONRenderer

from games.pages.common.feed import Feed
from games.reports.games.seen import SeenGame
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games import store


def _audience(secret: str | None, game_id: UUID) -> str:
    return keys.holder(secret, store.load(game_id).scope).role.name


def _render(game_id: UUID, audience: str) -> str:
    state = SeenGame(store.load(game_id), Role[audience]).state()
    return str(JSONRenderer().render(state), "utf-8")


GAME = Feed(_audience, _render)
