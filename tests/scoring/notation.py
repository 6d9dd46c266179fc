"""A short way to write entries and games. All players are made up."""

import pytest

from scoring.game import Game
from scoring.parsing import read_entry
from scoring.refusal import Refusal
from scoring.rules import read_rules
from scoring.table import seat_table

NAMES = ["Anna", "Bruno", "Carla", "Dario", "Elsa"]
TIME, REDEAL = {"type": "time"}, {"type": "redeal"}


def trick(cards, leader=None, **signals):
    """`volo=1` is a volo by seat 1; a list gives several seats."""
    entry = {"type": "trick", "cards": cards.split()}
    if leader is not None:
        entry["leader"] = leader
    for kind, seats in signals.items():
        for seat in seats if isinstance(seats, list) else [seats]:
            entry.setdefault("signals", []).append({"seat": seat, "kind": kind})
    return entry


def hand(*points, **more):
    return {"type": "hand", "points": list(points), **more}


def napoletana(seat, suit):
    return {"type": "declaration", "seat": seat, "kind": "napoletana", "suit": suit}


def three(seat, rank, **missing):
    return {"type": "declaration", "seat": seat, "kind": "three", "rank": rank, **missing}


def four(seat, rank):
    return {"type": "declaration", "seat": seat, "kind": "four", "rank": rank}


def claim(seat, *pile):
    counted = {"pile": {"aces": pile[0], "others": pile[1]}} if pile else {}
    return {"type": "claim", "seat": seat, **counted}


def show(seat, cards):
    return {"type": "show", "seat": seat, "cards": cards.split()}


def laydown(seat, cards):
    return show(seat, cards) | {"type": "laydown"}


def dealer(seat):
    return {"type": "dealer", "seat": seat}


def result(*points):
    return {"type": "result", "points": list(points)}


def protest(seat, **more):
    return {"type": "protest", "seat": seat, **more}


def ruling(action, **more):
    return {"type": "ruling", "action": action, "reason": "agreed at the table", **more}


def correct(changes):
    """From entry numbers to what they should say; None strikes one out."""
    listed = [{"entry": number, "with": entry} for number, entry in changes.items()]
    return {"type": "correction", "changes": listed}


def insert(before, entry):
    return {"type": "correction", "changes": [{"before": before, "with": entry}]}


def play(*entries, seats=4, sides=None, first_dealer=None, **rules):
    return then(Game.start(seat_table(read_rules(rules), seats, sides, first_dealer)), *entries)


def then(game, *entries):
    for entry in entries:
        game = game.record(read_entry(entry, game.table))
    return game


def refusal(game, entry):
    with pytest.raises(Refusal) as caught:
        then(game, entry)
    return caught.value


def ending(game):
    """The winners, the reason and the totals."""
    return list(game.outcome.winners), game.outcome.reason, list(game.totals)


def found(game):
    return [(finding.entry, finding.kind, finding.seat) for finding in game.findings]
