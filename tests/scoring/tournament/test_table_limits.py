"""What a table may correct by itself in a tournament, and what needs a referee."""

import pytest

from scoring.game import Game
from scoring.parsing import read_entry
from scoring.rules import HouseRules
from scoring.table import seat_table
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.table_limits import check_entry

TABLE = seat_table(HouseRules(), 4)
HAND = {"type": "hand", "points": [8, 3]}
SWEEP = {"type": "hand", "points": [11, 0]}
NAPOLETANA = {"type": "declaration", "seat": 1, "kind": "napoletana", "suit": "D"}
WRONG_CLAIM = {"type": "claim", "seat": 1, "pile": {"aces": 0, "others": 3}}
PLUS_THREE = {"type": "declared", "side": 0, "points": 3}
RESULT = {"type": "result", "points": [21, 15]}
REVOKE = [
    {"type": "trick", "cards": ["3D", "4C", "KD", "AD"]},
    {"type": "trick", "cards": ["2D", "4D", "5D", "6D"]},
]


def change(number, entry, where="entry"):
    return {"type": "correction", "changes": [{where: number, "with": entry}]}


def objection(recorded, entry, referees=(), table=TABLE):
    before = Game.start(table)
    for each in recorded:
        before = before.record(read_entry(each, table))
    parsed = read_entry(entry, table)
    try:
        check_entry(before, before.record(parsed), parsed, referees)
    except Objection as refused:
        return refused.why
    return None


@pytest.mark.parametrize(
    ("recorded", "entry"),
    [
        ([HAND], change(1, None)),
        ([HAND, HAND], change(1, SWEEP)),
        ([NAPOLETANA], change(1, NAPOLETANA | {"seat": 2})),
        ([], RESULT),
        ([RESULT], change(1, RESULT | {"points": [21, 16]})),
        ([*REVOKE], change(1, REVOKE[0] | {"cards": ["3D", "5C", "KD", "AD"]})),
    ],
)
def test_a_table_mends_its_own_slips(recorded, entry):
    assert objection(recorded, entry) is None


@pytest.mark.parametrize(
    ("recorded", "entry", "why"),
    [
        ([WRONG_CLAIM], change(1, None), Ground.WITHDRAWS_CLAIM),
        ([WRONG_CLAIM], change(1, WRONG_CLAIM | {"seat": 0}), Ground.WITHDRAWS_CLAIM),
        ([SWEEP, HAND, WRONG_CLAIM], change(2, SWEEP), Ground.WITHDRAWS_CLAIM),
        ([HAND], change(1, NAPOLETANA, "before"), Ground.INSERTS_DECLARATION),
        ([NAPOLETANA, change(1, None)], change(1, NAPOLETANA), Ground.INSERTS_DECLARATION),
        ([HAND], change(1, PLUS_THREE, "before"), Ground.INSERTS_DECLARATION),
        (REVOKE, change(2, None), Ground.REMOVES_FINDING),
        ([HAND, {"type": "protest", "seat": 1}], change(2, None), Ground.REMOVES_FINDING),
        ([HAND], RESULT, Ground.RESULT_OVER_PLAY),
        ([HAND], change(1, RESULT), Ground.RESULT_OVER_PLAY),
    ],
)
def test_these_need_a_referee(recorded, entry, why):
    assert objection(recorded, entry) is why


def test_a_table_that_is_asked_for_the_other_piles_cannot_change_the_claimants():
    three = seat_table(HouseRules(), 3)
    answered = WRONG_CLAIM | {"other_piles": [{"side": 0, "aces": 1, "others": 0}]}
    recounted = answered | {"pile": {"aces": 2, "others": 3}}
    assert objection([WRONG_CLAIM], change(1, answered), table=three) is None
    assert objection([WRONG_CLAIM], change(1, recounted), table=three) is Ground.WITHDRAWS_CLAIM


def test_a_table_cannot_undo_what_the_desk_entered():
    assert objection([RESULT], change(1, None), referees={1}) is Ground.REFEREES_ENTRY
