"""Games with made-up players, to export."""

import json

from django.test import Client

from games.files.scorecard.description import describe
from games.reports.games.refereed import referee
from scoring.record import read_record

PLAYERS = ["Rossi", "Neri", "Verdi", "Gallo"]
AWKWARD = ["Niccolò D'Amico", "=1+1", "Đuro Šimić", '<b> #panic("x") *a* \\']
NAPOLETANA = {"type": "declaration", "seat": 1, "kind": "napoletana", "suit": "C"}


def hand(*points):
    return {"type": "hand", "points": list(points)}


def trick(cards, **fields):
    return {"type": "trick", "cards": cards.split(), **fields}


def correction(entry, replacement, **fields):
    return {"type": "correction", "changes": [{"entry": entry, "with": replacement}], **fields}


def ruling(action, **fields):
    return {"type": "ruling", "action": action, "reason": "Seen by the referee", **fields}


EVENTFUL = [
    NAPOLETANA,
    hand(4, 7),
    correction(2, hand(7, 4), reason="Wrong side"),
    hand(10, 1),
    ruling("points", side=0, points=2, hand=2),
    trick("3D AD KD 4D"),
    {"type": "claim", "seat": 0, "pile": {"aces": 1, "others": 4}},
]
"""Ends 21⅓ to 8."""


def card_of(*entries, players=PLAYERS, **fields):
    refereed = referee(read_record({"players": players, "entries": list(entries), **fields}))
    assert not refereed.refused
    return describe(refereed.game, refereed.seat_names, refereed.history)


class Played:
    """A friendly game, made over the API."""

    def __init__(self, *entries, players=PLAYERS, **fields):
        made = self._post(Client(), "/api/v1/games", {"players": players, **fields})
        self.path = f"/api/v1/games/{made['id']}"
        self.referee = Client(headers={"Authorization": f"Bearer {made['referee_key']}"})
        self.state = made
        for after, entry in enumerate(entries):
            sent = {"id": str(after), "after": after, "entry": entry}
            self.state = self._post(self.referee, f"{self.path}/entries", sent)

    def file(self, extension, client=None):
        response = (client or self.referee).get(f"{self.path}/scorecard.{extension}")
        assert response.status_code == 200
        return response.content

    @staticmethod
    def _post(client, path, body):
        response = client.post(path, json.dumps(body), content_type="application/json")
        assert response.status_code == 201, response.content
        return response.json()
