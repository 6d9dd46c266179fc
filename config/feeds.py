"""Every feed, by the name that it has in `/live/<name>/<id>`."""

from games.pages.common.feed import Feed
from games.pages.desk.evening import feeds as desk
from games.pages.hall import parts as hall
from games.pages.referee import feeds as refereeing
from games.pages.seating import card
from games.pages.seating import page as match_page
from games.pages.sign_up.feed import SIGN_UPS
from games.pages.table.feed import GAME

FEEDS: dict[str, Feed] = {
    "game": GAME,
    "referee": refereeing.GAME,
    "queue": refereeing.QUEUE,
    "match": match_page.FEED,
    "card": card.FEED,
    **hall.FEEDS,
    "desk": desk.DESK,
    "desk-entrants": desk.ENTRANTS,
    "desk-round": desk.ROUND,
    "desk-match": desk.MATCH,
    "desk-sign-ups": SIGN_UPS,
}
