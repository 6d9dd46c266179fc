"""A correction that cannot hold alone is offered with whatever else must change."""

import pytest

from tests.games.pages.api.tables import Table
from tests.scoring.notation import correct, hand, insert, trick

pytestmark = pytest.mark.django_db

DECLARED = {"type": "declared", "side": 0, "points": 3}
TRICK = trick("3D 4D 5D 6D")


def partners(*seats):
    return {"type": "partners", "seats": list(seats)}


def preview(table, *steps):
    body = {"preceding": steps[:-1], "entry": steps[-1]}
    return table.post(table.url + "/preview", body, table.key).json()


def outcomes(entries, *steps, **record):
    """Each remedy's first words, with every hand's declared thirds and card points after it."""
    table = Table(**record)
    table.play(*entries)
    found = {}
    for remedy in preview(table, *steps)["remedies"]:
        hands = preview(table, *remedy["steps"])["hands"]
        found[remedy["text"].partition(":")[0]] = [
            (each["declared_thirds"][0], each["card_points"]) for each in hands
        ]
    return found


def test_the_declaration_of_a_hand_that_is_struck_out_goes_with_it_or_to_the_next():
    assert outcomes([DECLARED, hand(6, 5), hand(6, 5)], correct({2: None})) == {
        "Strike this out too": [(0, [6, 5])],
        "Keep this, in the next hand": [(9, [6, 5])],
    }


def test_a_missed_hand_goes_before_a_declaration_or_takes_it():
    assert outcomes([DECLARED, hand(6, 5)], insert(2, hand(7, 4))) == {
        "Insert it before this too": [(0, [7, 4]), (9, [6, 5])],
        "This belongs to the missed hand": [(9, [7, 4]), (0, [6, 5])],
    }


@pytest.mark.parametrize("change", [insert(2, hand(7, 4)), correct({1: None})])
def test_tricks_keep_their_dealer_when_a_hand_before_them_comes_or_goes(change):
    table = Table()
    before = table.play(hand(6, 5), TRICK)["hands"][-1]
    (remedy,) = preview(table, change)["remedies"]
    after = preview(table, *remedy["steps"])["hands"][-1]
    assert (after["dealer"], after["tricks"]) == (before["dealer"], before["tricks"])
    assert after["number"] != before["number"]


def test_one_remedy_brings_the_next_that_it_needs():
    found = outcomes([DECLARED, hand(6, 5), TRICK], correct({2: None}))
    assert found["Strike this out too"] == [(0, None)]


def test_an_entry_that_a_correction_makes_impossible_can_go_too():
    found = outcomes([partners(0, 1), hand(6, 5)], correct({1: None}), rules="chiamatre")
    assert found == {"Strike this out too": []}


def test_a_hand_is_inserted_with_its_partners_and_undone_with_them():
    table = Table(rules="chiamatre")
    before = table.play(partners(0, 1), hand(6, 5))
    missed = insert(1, hand(9, 2))
    missed["changes"].append({"entry": 3, "with": partners(0, 2)})
    steps = insert(1, partners(0, 2)), missed
    assert preview(table, *steps)["totals"] == [15, 8, 14, 7]
    table.send(steps[0])
    undo = table.send(steps[1], continues=True).json()["undo"]
    after = table.send({"type": "correction", "changes": undo["changes"]}, undo=True).json()
    assert (after["hands"], after["undo"]) == (before["hands"], before["undo"])


def test_a_refusal_that_nothing_else_mends_offers_nothing():
    table = Table()
    table.play(hand(6, 5))
    for entry in (correct({1: hand(6, 6)}), correct({7: None}), hand(6, 6), {"type": "correction"}):
        assert preview(table, entry).get("remedies", []) == []
