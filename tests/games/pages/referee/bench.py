"""A friendly game with made-up players, and its referee's phone."""

import html
import re
from uuid import uuid4

from django.test import Client
from django.urls import reverse

from games.store import recording
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games import friendly, store
from games.store.log import locks
from scoring.rules import read_rules
from scoring.table import seat_table
from tests.scoring.notation import NAMES, claim, hand, napoletana, trick

REVOKE = (trick("3D 4C 5D 6D"), trick("2D 4D 7D JD"))
CLAIM_ON_21 = (hand(9, 2), hand(9, 2), napoletana(0, "C"), claim(0, 0, 0))


def phone(scope, role, label=""):
    client = Client()
    client.cookies[keys.COOKIE] = keys.mint(scope, role, label)
    return client


def words(response):
    """What a page says, without its markup."""
    main = response.text.partition("<main")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", main)).split())


def link(response, label):
    """Where the first link that starts with these words leads."""
    for address, inside in re.findall(
        r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', response.text, re.DOTALL
    ):
        if html.unescape(re.sub(r"<[^>]*>", "", inside)).strip().startswith(label):
            return html.unescape(address)
    raise AssertionError(f"no link {label!r} in: {words(response)}")


def send(client, page, **typed):
    """Submit the page's form."""
    form = re.search(
        r'<form class="stack" method="post" action="(.*?)"(.*?)</form>', page.text, re.DOTALL
    )
    inputs = r'<input type="(?:hidden|number)" name="(\w+)" value="([^"]*)"'
    return client.post(form[1], dict(re.findall(inputs, form[2])) | typed, follow=True)


class Bench:
    def __init__(self, *entries, names=NAMES[:4], **rules):
        table = seat_table(read_rules(rules), len(names))
        with locks.writing(uuid4()):
            self.id = friendly.start_game(table, names, actor="system").id
        self.url = reverse("referee:game", args=[self.id])
        self.phone = phone(self.id, Role.REFEREE, "Pia Re")
        self.scorer = keys.holder(keys.mint(self.id, Role.TABLE), self.id)
        self.referee = keys.holder(self.key, self.id)
        self.record(*entries)

    @property
    def key(self):
        return self.phone.cookies[keys.COOKIE].value

    @property
    def game(self):
        return store.load(self.id).game

    def record(self, *entries):
        for entry in entries:
            holder = self.referee if entry["type"] == "ruling" else self.scorer
            sent = {"client_id": str(uuid4()), "after": self.game.version, "holder": holder}
            recording.record(self.id, entry, **sent)

    def page(self, path=""):
        return self.phone.get(self.url + path)

    def open(self, label, path=""):
        return self.phone.get(link(self.page(path), label))

    def send(self, page, **typed):
        return send(self.phone, page, **typed)
