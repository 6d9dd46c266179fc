"""Junk in every field of every form, and in every address. FUZZ=20 tries every combination."""

import json
import os
import re
from html.parser import HTMLParser
from random import Random
from urllib.parse import urljoin
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.store.access import throttle
from tests.scoring import notation as n
from tests.security.club import undone
from tests.security.routes import routes

SHARE = int(os.environ.get("FUZZ", "1")) / 20
JUNK = ["", "0", "-1", "2", "9" * 30, "1e999", "²", "a\0b", "%(x)s{0}", "x" * 3000, "9999-12-31"]


class Forms(HTMLParser):
    """What each button of a page would send, as a method, an address and fields."""

    def __init__(self, path, page):
        super().__init__()
        self.path, self.found, self.select = path, [], None
        self.fields, self.buttons = {}, []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, value = attrs.get("name"), attrs.get("value") or ""
        if tag == "form":
            self.target = attrs.get("method", "get"), urljoin(self.path, attrs.get("action"))
            self.fields, self.buttons = {}, []
        elif tag == "button" and name:
            self.buttons.append({name: value})
        elif tag == "select":
            self.select = name
        elif tag == "option" and self.select and not self.fields.get(self.select):
            self.fields[self.select] = value
        elif tag in ("input", "textarea") and name and name != "csrfmiddlewaretoken":
            value = value or ("1" if attrs.get("type") == "number" else "")
            self.fields[name] = value if "checked" in attrs else self.fields.get(name, value)

    def handle_endtag(self, tag):
        if tag == "form":
            self.found += [(*self.target, self.fields | button) for button in self.buttons or [{}]]


def requests(club):
    phone, forms = club.phone("organiser"), {}
    for route in routes(club):
        page = phone.get(route.path)
        found = Forms(route.path, page.text).found if "html" in page["Content-Type"] else []
        if route.post and not route.path.startswith("/api/"):
            found.append(("post", route.path, route.sent))
        for method, path, fields in found:
            is_its_own = (method, path) == ("post", route.path) and "do" not in route.sent
            filled = fields | route.sent if is_its_own else fields
            forms[method, path, str(filled.get("do")), *filled] = filled
        if route.get and not route.path.endswith((".zip", ".json", ".xlsx")):
            forms["get", route.path, "query"] = dict.fromkeys(["page", "round", "hand", "q"], "1")
    for (method, path, *_), fields in forms.items():
        for junk in JUNK:
            yield from ((method, path, fields | {name: junk}) for name in fields)


def failures(club, sent):
    for method, path, fields in sent:
        phone = club.phone("organiser")
        phone.raise_request_exception = False
        with undone():
            answer = getattr(phone, method)(path, fields)
        if answer.status_code >= 500:
            yield f"{answer.exc_info[1]!r:.200} from {method} {path} {fields!r:.300}"


@pytest.mark.timeout(900)  # thousands of requests, some of which draw a paper
def test_no_junk_in_a_form_is_a_server_error(club):
    every = list(requests(club))
    sample = Random(0).sample(every, min(int(len(every) * SHARE), len(every)))
    assert len(sample) > 200
    assert list(failures(club, sample)) == []


def test_no_form_fails_on_nothing_or_on_files_in_place_of_its_fields(club):
    def sent():
        for route in (route for route in routes(club) if route.post):
            files = {name: SimpleUploadedFile("x", b"\xff") for name in (*route.sent, "file")}
            yield from (("post", route.path, fields) for fields in ({}, files))

    assert list(failures(club, sent())) == []


def test_no_unknown_id_or_number_in_an_address_is_a_server_error(club):
    def sent():
        for route in routes(club):
            paths = {re.sub(r"[0-9a-f-]{36}", str(uuid4()), route.path, count=1)}
            paths |= {re.sub(r"[0-9a-f-]{36}", str(one.id), route.path) for one in mixed_up}
            paths |= {re.sub(r"/\d+(?=/|$)", f"/{n}", route.path) for n in (0, 99, "9" * 30)}
            for path in paths - {route.path}:
                yield "post" if route.post and not route.get else "get", path, {}

    mixed_up = (club.game, club.drafted, club.match)
    assert list(failures(club, sent())) == []


def places(value):
    """Every place in some JSON, as a container and a key."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damaged_records(rng):
    entries = [n.hand(7, 4), n.napoletana(0, "D"), n.trick("4D 3D 5C 6D", volo=1), n.TIME]
    entries += [n.protest(0, reason="why"), n.ruling("points", side=0, points=2, hand=1)]
    entries += [n.correct({1: n.hand(6, 5)}), n.insert(3, n.three(1, "A")), n.claim(1, 1, 2)]
    record = {"format": 1, "players": n.NAMES[:4], "sides": [[0, 2], [1, 3]], "dealer": 3}
    sound = json.dumps(record | {"rules": {"target": 31}, "entries": entries})
    junk = [None, True, 0, 1, -1, 3, 1e999, 10**30, "", " ", "\0", "\ud800", "note:1", [], {}, [[]]]
    for _ in range(int(3000 * SHARE)):
        record = json.loads(sound)
        everywhere = list(places(record))
        (holder, key), (source, its_key) = rng.choices(everywhere, k=2)
        holder[key] = json.loads(json.dumps(rng.choice([rng.choice(junk), source[its_key]])))
        if isinstance(holder, dict) and rng.random() < 0.2:
            holder[rng.choice(["\0", "\ud800", "changes", "reason", "hand", "before"])] = None
        text = json.dumps(record).encode()
        cut = rng.randrange(len(text))
        yield text if rng.random() < 0.8 else text[:cut] + rng.randbytes(2) + text[cut + 1 :]


def test_a_damaged_record_is_refused_or_gives_a_game_that_every_page_can_show(
    db, client, monkeypatch
):
    monkeypatch.setattr(throttle, "count", lambda request, limit: None)
    statuses, onlooker = set(), Client()
    for content in damaged_records(Random(0)):
        answer = client.post("/games/import", {"file": SimpleUploadedFile("x", content)})
        statuses.add(answer.status_code)
        if page := answer.get("Location"):
            for path in (page, f"{page}/referee", f"/api/v1{page}/scorecard.txt"):
                assert client.get(path).status_code == 200
            for path in (f"/api/v1{page}/entries", f"/api/v1{page}/scorecard.json"):
                assert onlooker.get(path).status_code == 200
    assert statuses == {302, 422}
