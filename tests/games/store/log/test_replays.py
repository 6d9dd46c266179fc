"""The states that a process remembers are those of the streams it used last."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

import pytest
from django.db import connection

from games.store.log import events as store
from games.store.log import locks
from games.store.log.replays import Replays

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_stream_that_is_only_read_stays_in_memory():
    watched, idle, new = streams = uuid4(), uuid4(), uuid4()
    for stream in streams:
        with locks.writing(stream):
            store.append(stream, {}, after=None, actor="system", client_id="first")
    replays = Replays(lambda stream, state, events: len(events), size=2)

    for stream in (watched, idle, watched, new):
        replays.load(stream)

    assert [replays.at(stream, store.head(stream)) for stream in streams] == [1, None, 1]


def test_a_reader_does_not_replay_everything_while_another_thread_writes():
    stream, replayed = uuid4(), []

    def replay(stream, state, events):
        replayed.extend(event.number for event in events)
        return events[-1].number

    def read():
        with closing(connection):
            return replays.load(stream)

    replays = Replays(replay, size=2)
    with locks.writing(stream):
        first = store.append(stream, {}, after=None, actor="system", client_id="first")
    replays.load(stream)

    with locks.writing(stream), ThreadPoolExecutor(1) as reader:
        store.append(stream, {}, after=first.head, actor="system", client_id="second")
        assert replays.load(stream) == 1
        assert reader.submit(read).result() == 0

    assert replayed == [0, 1]
    assert replays.load(stream) == 1
