"""Every feed, by the name that it has in `/live/<name>/<id>`."""

from games.desk import feeds as desk
from games.live.feed import Feed
from games.tables.feed import GAME

FEEDS: dict[str, Feed] = {
    "game": GAME,
    "desk": desk.DESK,
    "desk-entrants": desk.ENTRANTS,
    "desk-match": desk.MATCH,
}
