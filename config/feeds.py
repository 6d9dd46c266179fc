"""Every feed, by the name that it has in `/live/<name>/<id>`."""

from games.desk import feeds as desk
from games.hall import parts as hall
from games.live.feed import Feed
from games.refereeing import feeds as refereeing
from games.seating import page as match_page
from games.tables.feed import GAME

FEEDS: dict[str, Feed] = {
    "game": GAME,
    "referee": refereeing.GAME,
    "queue": refereeing.QUEUE,
    "match": match_page.FEED,
    **hall.FEEDS,
    "desk": desk.DESK,
    "desk-entrants": desk.ENTRANTS,
    "desk-match": desk.MATCH,
}
