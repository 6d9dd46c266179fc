"""Nothing past the parser sees an entry as it was spelt."""

import pytest

from games.pages.desk.matches.tiles import _table_corrections
from games.store.games import reasons
from games.store.log import events as log
from games.store.tournaments import booking
from tests.games.pages.api.tables import Table
from tests.games.store.tournaments.evening import REFEREE, Evening
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db
SPELT = [
    {"type": "Hand", "points": [7, 4], "changes": None},
    {"type": "DECLARATION", "seat": 0, "kind": "Three ", "rank": 3, "missing": "d"},
    n.trick("3d ad 4D 5d", Busso=0) | {"type": " trick"},
    {"type": " correction", "changes": [{"before": 2, "entry": None, "with": {"type": "Time"}}]},
    n.correct({4: None}),
    n.ruling(" Stands"),
]
PLAIN = [
    n.hand(7, 4),
    n.three(0, "3", missing="D"),
    n.trick("3D AD 4D 5D", busso=0),
    n.insert(2, n.TIME),
    n.correct({4: None}),
    n.ruling("stands"),
]


@pytest.fixture
def as_an_earlier_release(monkeypatch):
    """It stored an entry as it came, but for its reason."""
    with_references = reasons.with_references
    monkeypatch.setattr(
        reasons,
        "with_references",
        lambda sent: with_references(sent) | sent | _mark(with_references(sent)),
    )


def _mark(stored):
    return {"reason": stored["reason"]} if "reason" in stored else {}


def listed(table):
    return [row["entry"] for row in table.get("/entries", table.key).json()["entries"]]


def test_an_entry_is_stored_in_one_spelling_and_its_retry_is_known():
    table = Table()
    assert table.send(SPELT[0], id="first").status_code == 201
    assert table.send(SPELT[0], id="first", after=0).status_code == 200
    table.play(*SPELT[1:])
    assert listed(table) == PLAIN
    assert [event.body["entry"] for event in log.read(table.id)[1:-1]] == PLAIN[:-1]


def test_an_old_log_is_read_in_that_spelling(as_an_earlier_release):
    table = Table()
    table.play(*SPELT)
    assert log.read(table.id)[1].body["entry"] == SPELT[0]
    assert listed(table) == PLAIN


def test_a_retry_of_what_an_earlier_release_stored_is_known(as_an_earlier_release):
    table = Table()
    for after, entry in enumerate(SPELT[:-1]):
        assert table.send(entry, id=str(after), after=after).status_code == 201
        assert table.send(entry, id=str(after), after=after).status_code == 200


def test_the_desk_counts_an_old_logs_corrections_however_spelt(as_an_earlier_release):
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, SPELT[0], n.correct({1: n.hand(4, 7)}) | {"type": " Correction"})
    evening.record(match, SPELT[0], holder=REFEREE)
    assert booking.referees_entries(evening.game(match)) == {3}
    game_id = evening.game(match).id
    assert _table_corrections([game_id]) == {game_id: 1}
