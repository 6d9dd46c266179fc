"""The friendly games that `make` stores. All players are made up."""

from tests.games.pages.api.tables import Table
from tests.scoring import notation as n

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
]


def store():
    """Gives each game's record, with its id."""
    tables = [*(_played(record, entries) for record, entries in GAMES), _merged()]
    return [{"id": table.id} | table.get("/scorecard.json", table.key).json() for table in tables]


def _played(record, entries):
    table = Table(**record)
    table.play(*entries)
    return table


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
