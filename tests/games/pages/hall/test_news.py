"""Each screen is told at once of every change that it shows."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse

from config.feeds import FEEDS
from games.server.live.snapshots import Viewer, draw
from games.store.log import notify
from games.store.tournaments import seasons
from scoring.tournament import clock, progress
from tests.games.pages.club import phones
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


@pytest.fixture
def watch(monkeypatch):
    """Gives a screen that is redrawn only on a notification, as a function that reads it."""
    told = set()
    monkeypatch.setattr(notify, "changed", lambda *topics: told.update(topics))

    def opened(feed, topic, part=""):
        def read():
            viewer = Viewer(None, "en", part)
            return draw(FEEDS[feed], topic, [viewer])[viewer].decode()

        first = read()
        told.clear()
        return lambda: read() if told & {topic, notify.EVERYTHING} else first

    return opened


def test_a_matchs_page_hears_of_the_clock(watch):
    evening = Evening()
    screen = watch("match", evening.draw()[0].id)
    evening.do(clock.start, datetime(2031, 3, 7, 21, tzinfo=UTC), 30)
    assert "2031-03-07T21:30" in screen()


def test_a_finished_matchs_page_hears_that_its_players_next_match_has_a_table(watch):
    evening = Evening(tables=1)
    last_round = evening.draw()
    evening.play()
    playing, queued = evening.draw()
    earlier = next(match for match in last_round if queued.sides[0] in match.sides)
    screen = watch("match", earlier.id)
    assert "Waiting for a table" in screen()
    evening.score(playing, 21, 15)
    assert "Waiting for a table" not in screen()


def test_a_season_hears_of_a_tournament_finished_and_reopened(watch):
    season = seasons.create("Winter")
    evening = Evening(2, rounds=1, season=season)
    (match,) = evening.draw()
    evening.play()
    screen = watch("hall-season", seasons.topic(season.pk))
    evening.do(progress.finish)
    assert "Anna Rossi1" in screen()
    screen = watch("hall-season", seasons.topic(season.pk))
    evening.score(match, 15, 21)
    assert "Anna Rossi1" not in screen()


@pytest.mark.parametrize("page", ["member", "erase"])
def test_the_hall_hears_of_a_name_mended_or_erased(watch, page):
    evening = Evening(2)
    screen = watch("hall", evening.id, "screen")
    assert "Rossi1" in screen()
    person = evening.now.entrants[1].players[0]
    phones.organiser().post(reverse(f"club:{page}", args=[person]), {"name": "Anna Russo"})
    assert "Rossi1" not in screen()
