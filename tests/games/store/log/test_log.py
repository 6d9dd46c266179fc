"""The log keeps events as sent, refuses to change them, and shows tampering."""

from concurrent.futures import ThreadPoolExecutor
from uuid import UUID, uuid4

import pytest
from django.db import IntegrityError, connection, transaction

from games.store.log import chain, events, locks
from games.store.log.models import Event
from tests import triggers

pytestmark = pytest.mark.django_db
STREAM = UUID("12345678-1234-4234-9234-123456789abc")


def add(body, client_id=None, stream=STREAM):
    with locks.writing(stream):
        after = events.head(stream)
        return events.append(
            stream, body, after=after, actor="system", client_id=client_id or uuid4().hex
        )


def test_events_read_back_in_order_from_zero():
    added = [add({"points": (8, 3)}), add({"suit": "♠"})]

    assert [event.number for event in added] == [0, 1]
    assert events.read(STREAM) == added
    assert events.read(STREAM, after=0) == added[1:]
    assert events.head(STREAM) == (1, added[1].hash)
    assert events.streams() == [STREAM]
    assert events.versions([STREAM, uuid4()]) == {STREAM: 1}


def test_a_body_is_stored_as_canonical_ascii():
    add({"b": "Š\0", "a": [1, 2]})

    assert Event.objects.get().body == r'{"a":[1,2],"b":"\u0160\u0000"}'


@pytest.mark.parametrize("client_id", ["a", "\0", "\ud800", "x" * 10_000], ids=range(4))
def test_any_client_id_finds_its_event_and_only_in_its_stream(client_id):
    added = add({}, client_id)

    assert events.find(STREAM, client_id) == added
    assert events.find(uuid4(), client_id) is None
    with pytest.raises(IntegrityError):
        add({}, client_id)


def test_two_events_cannot_take_one_place():
    add({})
    with pytest.raises(IntegrityError):
        events.append(STREAM, {}, after=None, actor="system", client_id="late")


def test_the_database_refuses_to_change_or_remove_an_event():
    add({})
    wipe = {
        "sqlite": "INSERT OR REPLACE INTO games_event SELECT * FROM games_event",
        "postgresql": "TRUNCATE games_event",
    }[connection.vendor]

    for statement in ["UPDATE games_event SET body = '[]'", "DELETE FROM games_event", wipe]:
        with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
            connection.cursor().execute(statement)


@pytest.mark.parametrize(
    "change",
    [{"body": '{"n":9}'}, {"actor": "referee:1"}, {"at": "2020-01-01T00:00:00"}, {"format": 2}],
)
def test_the_chain_names_a_changed_event(change):
    for n in range(3):
        add({"n": n})
    assert chain.faults(STREAM) == []

    triggers.lift()
    Event.objects.filter(number=1).update(**change)

    assert chain.faults(STREAM) == ["event 1 does not match its hash"]


def test_the_chain_names_a_removed_event():
    for n in range(3):
        add({"n": n})
    triggers.lift()
    Event.objects.filter(number=1).delete()

    assert chain.faults(STREAM) == ["event 1 is missing"]


@pytest.mark.django_db(transaction=True)
def test_writers_racing_for_one_stream_take_turns():
    def write_ten(writer):
        for n in range(10):
            with locks.writing(STREAM):
                add({"writer": writer, "n": n})
        connection.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write_ten, range(6)))

    assert len(events.read(STREAM)) == 60
    assert chain.faults(STREAM) == []
