"""The table's page as its scorer uses it, and the game behind it as the server holds it."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from games.store.access import keys
from games.words.cards import card_name
from scoring.cards import CARDS

PLAYERS = ["Anna", "Bruno", "Carla", "Dario", "Elena"]
ENTRIES = "**/api/v1/games/*/entries"

# Each player holds one suit, so Anna, who leads coins, takes every trick and nobody revokes.
ALL_TO_THE_LEADER = [[rank + suit for suit in "DCSB"] for rank in "32AKQJ7654"]


def hand(*points, **more):
    return {"type": "hand", "points": list(points), **more}


def trick(cards):
    return {"type": "trick", "cards": cards.split() if isinstance(cards, str) else cards}


class Game:
    """A friendly game made through the API, with these entries already in it."""

    def __init__(self, server, *entries, seats=4, **record):
        self.server = server
        with server.client() as client:
            made = client.post("/api/v1/games", json={"players": PLAYERS[:seats], **record}).json()
        self.id, self.table_key, self.key = made["id"], made["table_key"], made["referee_key"]
        self.record(*entries)

    def record(self, *entries):
        for entry in entries:
            body = {"id": str(uuid4()), "after": self.state["version"], "entry": entry}
            self._request("POST", "/entries", json=body)

    @property
    def state(self):
        return self._request("GET", "")

    @property
    def history(self):
        return self._request("GET", "/entries")["entries"]

    @property
    def entries(self):
        return [row["entry"] for row in self.history]

    def open(self, page, key=None, address=None, shows=".dock"):
        cookie = {"name": keys.COOKIE, "value": key or self.key, "url": address or self.server.url}
        page.context.add_cookies([cookie])
        page.goto(f"{cookie['url']}/games/{self.id}")
        expect(page.locator(shows)).to_be_visible()
        return Scorer(page)

    def _request(self, method, path, **options):
        with self.server.client(headers={"Authorization": f"Bearer {self.key}"}) as client:
            response = client.request(method, f"/api/v1/games/{self.id}{path}", **options)
        assert response.is_success, response.text
        return response.json()


class Scorer:
    def __init__(self, page):
        self.page = page
        self.sheet = page.get_by_role("dialog")

    def button(self, name):
        """In the dialog, if one is open. A name is matched from its start."""
        reachable = self.page.locator("dialog[open], body:not(:has(dialog[open])) #table")
        pattern = re.compile("^" + re.escape(name).replace("/", r"\/"))
        return reachable.get_by_role("button", name=pattern)

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def key(self, side, points):
        group = self.page.get_by_role("group", name=side).last
        group.get_by_role("button", name=str(points), exact=True).click()

    def enter_hand(self, points, side="Anna"):
        self.key(side, points)
        self.tap("Save")

    def play(self, cards):
        for code in cards.split() if isinstance(cards, str) else cards:
            self.page.locator(".pack").last.get_by_label(card_name(CARDS[code])).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def sees_score(self, *scores):
        expect(self.page.locator(".scoreboard .score")).to_have_text([str(n) for n in scores])

    def waits_until_saved(self):
        expect(self.page.locator(".receipt.waiting")).to_have_count(0)

    def loses_wifi(self):
        """Playwright's offline mode leaves an open stream alone, but the page drops it then."""
        self.page.context.set_offline(True)

    def finds_wifi(self):
        self.page.context.set_offline(False)


def open_new_game(page, names, game=None):
    """Fills the form in, and leaves it to be sent."""
    page.goto("/games/new")
    page.get_by_role("radio", name=str(len(names)), exact=True).check()
    if game:
        page.get_by_text("Other games", exact=True).click()
        page.get_by_role("radio", name=game).check()
    page.get_by_text("Names, sides and dealer").click()
    for seat, name in enumerate(names):
        page.locator(f"[name=name_{seat}]").fill(name)


def is_above(element, bar):
    box = element.bounding_box()
    return box["y"] + box["height"] <= bar.bounding_box()["y"]


def save_is_in_sight(page):
    return is_above(page.locator(".save"), page.locator(".dock"))


def middle_of(button):
    button.click(trial=True)  # Waits until it can be tapped.
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


SMALL = {"viewport": {"width": 375, "height": 667}}
