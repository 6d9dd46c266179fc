"""Everybody opens the roll of honour as a tournament finishes."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.pages.common import ratings
from games.store.careers import upkeep
from tests.games.pages.careers.club import beat, roll

pytestmark = pytest.mark.django_db(transaction=True)


def on_a_phone(_number):
    try:
        return roll()
    finally:
        connection.close()


@pytest.fixture
def slow_rating(monkeypatch):
    """It has begun once the first event is set, and goes on once the second is."""
    begun, go_on, catch_up = threading.Event(), threading.Event(), upkeep.catch_up

    def slowly():
        begun.set()
        assert go_on.wait(60)
        catch_up()

    monkeypatch.setattr(upkeep, "catch_up", slowly)
    beat("Ada", "Bea")
    beat("Ada", "Cia")
    return begun, go_on


def test_a_crowd_all_get_the_new_title(slow_rating, monkeypatch):
    monkeypatch.setattr(ratings, "PATIENCE_SECONDS", 60)
    threading.Timer(0.5, slow_rating[1].set).start()

    with ThreadPoolExecutor(8) as phones:
        pages = set(phones.map(on_a_phone, range(20)))

    assert pages == {roll()}
    assert "2 titles" in roll()


def test_no_onlooker_holds_a_thread_through_a_long_rating(slow_rating, monkeypatch):
    monkeypatch.setattr(ratings, "PATIENCE_SECONDS", 0)
    begun, go_on = slow_rating

    with ThreadPoolExecutor() as phones:
        first = phones.submit(on_a_phone, 0)
        assert begun.wait(60)
        meanwhile = roll()
        go_on.set()

    assert "Ada" in meanwhile
    assert "2 titles" in first.result()
