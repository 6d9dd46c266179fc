"""An entry wakes every screen that it changes, and an ordinary trick wakes only its table."""

import re
from datetime import timedelta
from random import Random

import pytest

from config.feeds import FEEDS
from games.server.live.snapshots import Viewer, draw
from games.store import recording
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games import friendly, store
from games.store.log import notify
from tests.games.pages.api.tables import Table
from tests.games.pages.table import friends
from tests.games.store.tournaments.evening import REFEREE, Evening
from tests.scoring.dealing import played_out
from tests.scoring.notation import correct, hand, protest, result, ruling, trick

pytestmark = pytest.mark.django_db(transaction=True)
SALTED = re.compile(rb"\b[0-9a-f]{16}\.[0-9a-f.]*")


@pytest.fixture
def heard(monkeypatch):
    news = []
    monkeypatch.setattr(notify, "listeners", [news.append])
    return news


def topics(heard):
    return {topic for news in heard for topic in news.topics}


def test_no_screen_of_a_tournament_changes_without_being_told(heard):
    evening = Evening(2)
    [match] = evening.draw()
    organiser = keys.mint(keys.CLUB, Role.ORGANISER)
    screens = [
        *((name, evening.id, "") for name in ("desk", "desk-entrants")),
        *((name, evening.id, "1") for name in ("desk-round", "entrant", "hall")),
        *(("hall", evening.id, part) for part in ("screen", "standings")),
        *((name, match.id, "") for name in ("match", "desk-match")),
    ]

    def shown(name, topic, part):
        [message] = draw(FEEDS[name], topic, [Viewer(organiser, "en", part)]).values()
        return SALTED.sub(b"", message)

    tricks, _end = played_out(Random(1), evening.game(match).game)
    by_the_table = [hand(7, 4), correct({1: hand(6, 5)}), *tricks[:3], protest(0)]
    by_the_referee = [ruling("stands"), *tricks[3:13], result(21, 9)]
    before = {screen: shown(*screen) for screen in screens}
    for entry in (*by_the_table, *by_the_referee):
        heard.clear()
        evening.record(match, entry, **({} if entry in by_the_table else {"holder": REFEREE}))
        for name, topic, part in screens:
            also = FEEDS[name].also_hears
            is_told = topics(heard) & {topic, also and also(topic), notify.EVERYTHING}
            now = shown(name, topic, part)
            assert is_told or now == before[name, topic, part], (name, entry)
            before[name, topic, part] = now


def test_a_trick_wakes_its_table_and_a_hand_the_desk_too(heard):
    evening = Evening(2)
    [match] = evening.draw()
    evening.record(match, hand(7, 4))
    game = evening.game(match).id
    heard.clear()

    evening.record(match, hand(5, 6))
    assert topics(heard) == {game, match.id, notify.tables_of(evening.id)}
    heard.clear()
    evening.record(match, trick("3D 4D 5D 6D"))
    assert topics(heard) == {game}


def test_an_entry_that_brings_a_cancelled_game_back_tells_the_sittings_other_games(client, heard):
    first, second = friends.played(client, 0)
    friendly.cancel(store.load(second))
    assert not friends.state(client, first)["rematch"]
    heard.clear()

    friends.record(second, hand(7, 4))

    assert friends.state(client, first)["rematch"]
    assert topics(heard) == {first, second}
    heard.clear()
    friends.record(second, hand(7, 4))
    assert topics(heard) == {second}


def test_the_desk_hears_of_a_trick_that_ends_a_silence(heard, monkeypatch):
    evening = Evening(2)
    [match] = evening.draw()
    evening.record(match, hand(7, 4))
    monkeypatch.setattr(recording, "SILENCE", timedelta(0))
    heard.clear()

    evening.record(match, trick("3D 4D 5D 6D"))

    assert notify.tables_of(evening.id) in topics(heard)


def test_the_answer_to_an_entry_is_what_its_tables_screens_are_sent(
    heard, django_assert_num_queries
):
    table = Table()
    viewer = Viewer(table.key, "en")
    table.send(hand(7, 4))

    answer = table.send(hand(5, 6)).content
    drawn = heard[-1].drawn

    with django_assert_num_queries(0):
        sent = draw(FEEDS["game"], drawn.topic, [viewer], drawn)
    assert (
        sent == {viewer: b"data: " + answer + b"\n\n"} == draw(FEEDS["game"], drawn.topic, [viewer])
    )
