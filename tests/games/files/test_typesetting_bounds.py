"""Typesetting stops at its allowance, and when its phone has left."""

import threading

import psutil
import pytest
from django.urls import reverse

from games import host
from games.pages.common import export_queue
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def address():
    return reverse("hall:paper", args=[Evening().id, "house-rules.pdf"])


def typesetters():
    children = psutil.Process().children()
    return [one for one in children if one.is_running() and "typesetter" in str(one.cmdline())]


@pytest.mark.parametrize("allowance", [host.Allowance(megabytes=1), host.Allowance(seconds=0)])
def test_past_its_allowance_it_is_stopped_with_the_cause(client, monkeypatch, allowance):
    monkeypatch.setattr("games.server.host._WATCH_SECONDS", 0.001)
    monkeypatch.setattr(export_queue.PUBLIC, "allowance", allowance)

    answer = client.get(address())

    assert (answer.status_code, "too large to make" in answer.text) == (422, True)
    assert typesetters() == []


def test_it_ends_with_its_request(client, monkeypatch):
    monkeypatch.setattr("games.server.host._WATCH_SECONDS", 0.001)
    gone, paper = threading.Event(), address()
    assert client.get(paper, **{"arbitro.gone": gone}).content.startswith(b"%PDF")

    gone.set()

    assert client.get(paper, **{"arbitro.gone": gone}).status_code == 422
    assert typesetters() == []
