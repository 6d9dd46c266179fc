"""Whatever one process remembers of a game, the log has the last word."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from django.db import connection, transaction

from games.reports.audit import tournaments as audit
from games.store import recording
from games.store.games import limits, store
from games.store.games.models import GameRow
from games.store.log import chain, locks
from games.store.log.replays import Replays
from games.store.tournaments import store as tournaments
from scoring.tournament import results
from scoring.tournament.objection import Objection
from tests.games.store.tournaments.evening import TABLE, Evening
from tests.scoring.notation import hand

pytestmark = pytest.mark.django_db


@contextmanager
def in_another_process():
    with pytest.MonkeyPatch.context() as patch:
        for module in (store, tournaments):
            patch.setattr(module, "_replays", Replays(module.replayed, size=8))
        yield


class Table:
    """A tournament's table that has scored one hand, 6–5."""

    def __init__(self):
        self.evening = Evening()
        self.match = self.evening.draw()[0]
        self.id = self.evening.game(self.match).id
        self.send(hand(6, 5), "first", after=0)

    def send(self, entry, client_id, *, after):
        return recording.record(self.id, entry, client_id=client_id, after=after, holder=TABLE)

    def totals(self):
        """As the log alone gives them, which the stored score must agree with."""
        with in_another_process():
            stored = store.load(self.id)
            assert chain.faults(self.id) == audit.faults(self.evening.id) == []
        row = GameRow.objects.get(pk=self.id)
        assert (row.head, row.score["totals"]) == (stored.head.hash, list(stored.game.totals))
        return stored.game.totals


@pytest.fixture
def table():
    return Table()


def test_it_does_not_overwrite_what_another_process_stored(table):
    with in_another_process():
        table.send(hand(1, 10), "theirs", after=1)
    with pytest.raises(store.OutOfStepError):
        table.send(hand(7, 4), "ours", after=1)
    assert table.totals() == (7, 15)


@pytest.mark.parametrize("their_id", ["ours", "theirs"])
def test_an_entry_that_is_overtaken_while_it_is_judged_is_not_stored(table, monkeypatch, their_id):
    judge = limits.record_within

    def overtaken(*asked):
        monkeypatch.undo()
        table.send(hand(7, 4), their_id, after=1)
        return judge(*asked)

    monkeypatch.setattr(limits, "record_within", overtaken)
    if their_id == "ours":
        assert not table.send(hand(7, 4), "ours", after=1).added
    else:
        with pytest.raises(store.OutOfStepError):
            table.send(hand(7, 4), "ours", after=1)
    assert table.totals() == (13, 9)


def test_a_retry_of_what_another_process_stored_is_stored_once(table):
    with in_another_process():
        table.send(hand(7, 4), "second", after=1)
    assert not table.send(hand(7, 4), "second", after=1).added
    assert table.totals() == (13, 9)


def test_an_id_cannot_be_used_again(table):
    with pytest.raises(store.OutOfStepError) as raised:
        table.send(hand(7, 4), "first", after=1)
    assert raised.value.id_reused
    assert table.totals() == (6, 5)


def test_it_does_not_follow_an_entry_that_was_rolled_back(table):
    with transaction.atomic():
        table.send(hand(7, 4), "undone", after=1)
        transaction.set_rollback(True)
    with in_another_process():
        table.send(hand(1, 10), "second", after=1)
    table.send(hand(8, 3), "third", after=2)
    assert table.totals() == (15, 18)


def test_it_is_refused_once_another_process_has_ended_the_match(table):
    with in_another_process():
        table.evening.do(results.forfeit, table.match.id, [0])
    with pytest.raises(Objection, match="match_decided"):
        table.send(hand(7, 4), "late", after=1)
    assert table.totals() == (6, 5)


def test_it_is_accepted_once_another_process_has_reopened_the_match(table):
    table.evening.do(results.forfeit, table.match.id, [0])
    with in_another_process():
        table.evening.do(results.forfeit, table.match.id, [])
    table.send(hand(7, 4), "second", after=1)
    assert table.totals() == (13, 9)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_it_sees_what_was_committed_while_it_waited_for_the_lock(table):
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"

    def send():
        with closing(connection):
            return table.send(hand(7, 4), "late", after=1)

    with ThreadPoolExecutor(1) as phone, locks.writing(table.evening.id):
        with in_another_process():
            table.evening.do(results.forfeit, table.match.id, [0])
        sent = phone.submit(send)
        while not sent.done() and not connection.cursor().execute(waiting).fetchall():
            time.sleep(0.01)
    with pytest.raises(Objection, match="match_decided"):
        sent.result()
    assert table.totals() == (6, 5)
