"""A friendly game, played through the API."""

from itertools import count

from django.test import Client

from games.store.access import keys
from games.store.access.roles import Role
from tests.scoring.notation import NAMES

_ids = count()


class Table:
    def __init__(self, players=NAMES[:4], **record):
        self.client = Client(enforce_csrf_checks=True)
        self.created = self.post("/api/v1/games", {"players": players, **record}).json()
        self.id, self.key = self.created["id"], self.created["table_key"]
        self.referee_key = self.created["referee_key"]
        self.url, self.version = f"/api/v1/games/{self.id}", 0

    def post(self, url, body, key=None, **headers):
        return self.client.post(url, body, "application/json", headers=_bearer(key) | headers)

    def get(self, path="", key=None, **headers):
        return self.client.get(self.url + path, headers=_bearer(key) | headers)

    def send(self, entry, key=None, **fields):
        body = {"id": f"entry {next(_ids)}", "after": self.version, "entry": entry} | fields
        response = self.post(f"{self.url}/entries", body, self.key if key is None else key)
        self.version += response.status_code == 201
        return response

    def play(self, *entries):
        for entry in entries:
            response = self.send(entry, self.referee_key)
            assert response.status_code == 201, response.json()
        return response.json()


def seated(evening, match):
    table, stored = Table(), evening.game(match)
    table.url, table.key = f"/api/v1/games/{stored.id}", keys.mint(stored.scope, Role.TABLE)
    return table


def _bearer(key):
    return {"Authorization": f"Bearer {key}"} if key else {}
