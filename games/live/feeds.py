"""Every feed, by the name that it has in `/live/<name>/<id>`."""

from games.live.feed import Feed

FEEDS: dict[str, Feed] = {}
