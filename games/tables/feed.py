"""The live feed of a game: its state, as each role may see it."""

from uuid import UUID

import orjson

from games.access import keys
from games.access.roles import Role
from games.live.feed import Feed
from games.tables import store
from games.tables.reading import Reading


def _audience(secret: str | None, game_id: UUID) -> str:
    return keys.holder(secret, store.scope_of(game_id)).role.name


def _render(game_id: UUID, audience: str) -> str:
    return orjson.dumps(Reading(store.load(game_id), Role[audience]).state()).decode()


GAME = Feed(_audience, _render)
