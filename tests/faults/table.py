"""A table that plays game after game, and keeps what the server acknowledged."""

import random
import time
from collections import Counter
from dataclasses import dataclass, field
from threading import Event, Thread

import httpx

from tests.faults.network import BadWifi

PLAYERS = ["Anna", "Bruno", "Carla", "Dario"]
PACK = [rank + suit for rank in "A234567JQK" for suit in "DCSB"]


@dataclass
class Played:
    id: str
    key: str
    acknowledged: list = field(default_factory=list)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.key}"}


class Table(Thread):
    """Sends as a phone's outbox does: the same id and version until the server answers."""

    def __init__(self, server, seed):
        super().__init__(daemon=True)
        self.games = []
        self.statuses = Counter()
        self.failure = None
        self.last_orders = Event()
        self.wifi = BadWifi(random.Random(f"wifi {seed}"))
        self._rng = random.Random(f"cards {seed}")
        self._client = server.client(transport=self.wifi)

    @property
    def entries(self):
        return sum(len(game.acknowledged) for game in self.games)

    def run(self):
        try:
            while not self.last_orders.is_set():
                self._play_game()
        except Exception as error:
            self.failure = error

    def _play_game(self):
        state = self._send("/api/v1/games", {"players": PLAYERS, "rules": {"target": 101}})
        game = Played(state["id"], state["table_key"])
        self.games.append(game)
        hands = []
        while state["status"] == "playing" and not self.last_orders.is_set():
            if not any(hands):
                pack = self._rng.sample(PACK, len(PACK))
                hands = [pack[seat::4] for seat in range(4)]
            entry = {"type": "trick", "cards": self._trick(hands, state["leader"])}
            version = len(game.acknowledged)
            sent = {"id": f"entry {version + 1}", "after": version, "entry": entry}
            state = self._send(f"/api/v1/games/{game.id}/entries", sent, game.headers)
            game.acknowledged.append(entry)

    def _trick(self, hands, leader):
        cards = []
        for hand in hands[leader:] + hands[:leader]:
            following = [card for card in hand if cards and card[1] == cards[0][1]]
            cards.append(self._rng.choice(following or hand))
            hand.remove(cards[-1])
        return cards

    def _send(self, path, body, headers=None):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            time.sleep(0.05)
            try:
                response = self._client.post(path, json=body, headers=headers)
            except httpx.TransportError:
                continue
            self.statuses[response.status_code] += 1
            if response.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                return response.raise_for_status().json()
        raise TimeoutError("the server never came back")
