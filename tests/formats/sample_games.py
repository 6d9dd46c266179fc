"""The friendly games that `make` stores. All players are made up."""

from uuid import uuid4

from games.store.games import friendly
from games.store.log import locks
from scoring.rules import EVERY_PRESET, HouseRules
from scoring.table import seat_table
from tests.games.pages.api.tables import Table
from tests.scoring import notation as n

BOTH_NEAR = (*[n.hand(5, 6)] * 3, {"type": "declared", "side": 0, "points": 3})
LAST_TRICK = {"leader": 0, "cards": ["4D", "AD", "5D", "6D"]}

# Between them, every type of entry and every game.
GAMES = [
    (
        {"rules": {"preset": "treseta", "target": 31}},
        [
            *(n.dealer(1), n.four(0, "A"), n.REDEAL, n.hand(7, 4, last_trick=0), n.hand(5, 6)),
            *(
                n.three(1, "2", missing="D"),
                n.trick("3D 4C 5D 6D", busso=0),
                n.trick("2D 4D 7D JD"),
            ),
            *(
                n.show(1, "2C 2S"),
                n.protest(0, reason="È un rifiuto"),
                n.ruling("forfeit_hand", side=1),
            ),
            *(n.correct({5: n.hand(6, 5)}), n.insert(5, n.napoletana(2, "S")), n.claim(0, 1, 3)),
        ],
    ),
    ({"rules": {"preset": "exact"}}, [n.TIME, n.laydown(0, "3D 2D AD KD QD JD 7D 6D 5D 3C")]),
    (
        {"players": ["Niccolò", "Šimić", "=1+1"], "rules": {"preset": "ciapano"}},
        [n.hand(11, 0, 0), n.result(12, 31, 20), n.ruling("points", side=0, points=9)],
    ),
    (
        {"rules": {"both_over": "raise", "first_lead": "four_of_coins"}},
        [
            *(n.dealer(2), {"type": "declared", "side": 1, "points": 4}, n.hand(7, 4)),
            *(n.trick("3D 4D 5D 6D"), n.ruling("assign", card_points=[6, 5])),
        ],
    ),
    ({"rules": {"target": 5}}, [n.hand(6, 5, cannot_say=True)]),
    (
        {"rules": {"claims": "sure_cards", "target": 12}},
        [n.hand(10, 1), n.claim(1, 1, 2) | {"cards": ["3D", "2D"]}],
    ),
    (
        {"players": n.NAMES[:3]},
        [n.claim(0, 1, 0) | {"other_piles": [{"side": 2, "aces": 2, "others": 3}]}],
    ),
    (
        {"rules": {"preset": "marafone"}},
        [{"type": "trump", "suit": "C"}, n.trick("3D 4C 5D 6D"), n.hand(4, 7)],
    ),
    (
        {"players": n.NAMES, "rules": {"preset": "chiamatre"}},
        [{"type": "partners", "seats": [0, 3]}, n.hand(8, 3)],
    ),
    (
        {"rules": {"preset": "briscola", "level_deal": "both"}},
        [{"type": "hand", "winner": 1}, n.hand(60, 60), n.hand(71, 49)],
    ),
    ({"rules": {"preset": "other", "wins": "lowest"}}, [n.hand(-5, 12), n.hand(3, 14)]),
    # Assigned scores that say who was first or that nobody can, and one with its open cards.
    ({}, [*BOTH_NEAR, n.ruling("assign", card_points=[6, 5], first=1)]),
    ({}, [*BOTH_NEAR, n.ruling("assign", card_points=[6, 5], cannot_say=True)]),
    (
        {},
        [
            n.protest(0, played_out=LAST_TRICK, piles=[{"side": 0, "aces": 2, "others": 9}]),
            n.ruling("assign", card_points=[5, 6], played_out=LAST_TRICK, last_trick=1),
        ],
    ),
    # A recount that turns a claim.
    ({}, [n.hand(7, 4), n.hand(7, 4), n.claim(0, 4, 8), n.correct({3: n.claim(0, 4, 9)})]),
]


def store():
    """Gives each game's record, with its id."""
    _unnamed_and_cancelled()
    tables = [*(_played(record, entries) for record, entries in GAMES), _merged()]
    return [{"id": table.id} | table.get("/scorecard.json", table.key).json() for table in tables]


def _played(record, entries):
    table = Table(**record)
    table.play(*entries)
    return table


def _unnamed_and_cancelled():
    """They name one player twice over, and change their first game for another."""
    with locks.writing(uuid4()):
        first = friendly.start_game(seat_table(HouseRules(), 4), [None] * 4, actor="system")
    for name in ("Niko", "Nikola"):
        friendly.name_players(first, {first.players[0]: name})
    friendly.play_again(first, friendly.Changes(EVERY_PRESET["briscola"]), actor="system")


def _merged():
    """With an entry that waited, an undo, and a merge that moves a line."""
    table = Table()
    table.play(n.hand(7, 4))
    assert table.send(n.hand(2, 9), age=90).status_code == 201
    table.play(n.hand(3, 8))
    assert table.send(n.correct({3: None}), undo=True).status_code == 201
    merge = {
        "id": "merge",
        "after": 0,
        "version": table.version,
        "unsent": [{"entry": n.hand(6, 5)}],
        "order": ["unsent:1", "stored:2", "stored:1"],
    }
    answer = table.post(f"{table.url}/merge", merge, table.key)
    assert answer.status_code == 201, answer.json()
    return table
