"""The live feed of a game: its state, as each role may see it."""

import json
from uuid import UUID

from games.access import keys
from games.access.roles import Role
from games.live.feed import Feed
from games.tables import store
from games.tables.reading import Reading


def _audience(secret: str | None, game_id: UUID) -> str:
    return keys.holder(secret, store.load(game_id).scope).role.name


def _render(game_id: UUID, audience: str) -> str:
    return json.dumps(Reading(store.load(game_id), Role[audience]).state())


GAME = Feed(_audience, _render)
