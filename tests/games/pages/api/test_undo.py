"""The state names the last thing done, and the correction that takes it back."""

from itertools import pairwise

import pytest

from games.store.games import limits
from scoring.tournament.table_limits import BINDING
from tests.games.pages.api.tables import Table, seated
from tests.games.store.tournaments.evening import Evening
from tests.scoring.notation import claim, correct, hand, insert, napoletana, trick

pytestmark = pytest.mark.django_db


def undo(table):
    changes = table.get(key=table.key).json()["undo"]["changes"]
    return table.send({"type": "correction", "changes": changes}, undo=True).json()


def test_undo_walks_back_through_corrections_insertions_and_entries():
    table = Table()
    steps = [
        hand(7, 4),
        hand(6, 5),
        hand(2, 9),
        insert(1, napoletana(1, "C")),
        correct({3: hand(5, 6)}),
        correct({2: None, 3: hand(4, 7)}),
    ]
    states = [table.created, *(table.play(step) for step in steps)]
    for earlier, later in reversed(list(pairwise(states))):
        state = undo(table)
        assert (state["totals"], state["undo"]) == (earlier["totals"], earlier["undo"])
        assert state["undone"] == later["undo"]["text"]


def test_undo_brings_back_the_last_hand_if_the_history_struck_it_out():
    table = Table()
    state = table.play(hand(7, 4), hand(6, 5), correct({2: None}))
    assert state["undo"]["text"] == "Struck out: Card points: Anna / Carla 6, Bruno / Dario 5."
    assert undo(table)["totals"] == [13, 9]


def test_a_signal_added_to_the_trick_just_sent_is_taken_back_with_it():
    table = Table()
    table.play(trick("3D 4D 5D 6D"))
    table.send(correct({1: trick("3D 4D 5D 6D", volo=3)}), undo=True)
    state = undo(table)
    assert (state["hands"], state["undo"]) == ([], None)


DECLARED = {"type": "declared", "side": 0, "points": 3}
ENTRIES = [
    hand(7, 4),
    hand(11, 0),
    trick("3D 4D 5D 6D"),
    DECLARED,
    napoletana(0, "C"),
    claim(0, 1, 1),
    {"type": "protest", "seat": 0},
    {"type": "redeal"},
    correct({1: hand(10, 1)}),
]


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry["type"])
def test_a_tournaments_table_is_offered_just_the_undo_that_it_may_make(entry):
    evening = Evening()
    table = seated(evening, evening.draw()[0])
    table.send(hand(11, 0))
    offered = table.send(entry).json()["undo"]
    answer = table.send({"type": "correction", "changes": offered["changes"]}, undo=True)
    assert offered["is_refused"] == (answer.status_code != 201) == (entry["type"] in BINDING)


def test_an_undo_for_which_the_game_has_no_room_is_not_offered(monkeypatch):
    monkeypatch.setattr(limits, "MOST_CORRECTIONS", limits.KEPT_FOR_THE_REFEREE)
    table = Table()
    assert table.send(hand(7, 4)).json()["undo"]["is_refused"]
    assert undo(table)["code"] == "game_full"
