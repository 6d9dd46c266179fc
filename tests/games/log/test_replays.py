"""The states that a process remembers are those of the streams it used last."""

from uuid import uuid4

import pytest

from games.log import locks, store
from games.log.replays import Replays

pytestmark = pytest.mark.django_db


def test_a_stream_that_is_only_read_stays_in_memory():
    watched, idle, new = streams = uuid4(), uuid4(), uuid4()
    for stream in streams:
        with locks.writing(stream):
            store.append(stream, {}, after=None, actor="system", client_id="first")
    replays = Replays(lambda stream, state, events: len(events), size=2)

    for stream in (watched, idle, watched, new):
        replays.load(stream)

    assert [replays.last_seen(stream) for stream in streams] == [1, None, 1]
