"""Every feed, by the name that it has in `/live/<name>/<id>`."""

from games.live.feed import Feed
from games.tables.feed import GAME

FEEDS: dict[str, Feed] = {
    "game": GAME,
}
