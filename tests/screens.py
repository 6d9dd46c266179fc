"""A friendly game and its live screens, as an HTTP client sees them."""

import json
from contextlib import contextmanager


class Game:
    def __init__(self, client):
        players = {"players": ["Anna", "Bruno", "Carla", "Dario"], "rules": {"target": 101}}
        made = client.post("/api/v1/games", json=players).raise_for_status().json()
        self.id = made["id"]
        self.key = {"Authorization": f"Bearer {made['table_key']}"}
        self.version = 0

    def record_hand(self, client):
        entry = {"type": "hand", "points": [8, 3]}
        sent = {"id": str(self.version), "after": self.version, "entry": entry}
        path = f"/api/v1/games/{self.id}/entries"
        client.post(path, json=sent, headers=self.key).raise_for_status()
        self.version += 1

    @contextmanager
    def screen(self, client):
        """An iterator over the states that an open screen is sent."""
        with client.stream("GET", f"/live/game/{self.id}", headers=self.key) as response:
            yield states(response.raise_for_status().iter_lines())


def states(lines):
    pings = 0
    for line in lines:
        pings += line == "event: ping"
        assert pings < 6, "the screen is still waiting"
        if line.startswith("data: "):
            yield json.loads(line.removeprefix("data: "))
