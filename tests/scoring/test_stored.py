"""Stored events are read as they were meant, whatever the parser and the defaults become."""

import random
from dataclasses import MISSING, fields, is_dataclass
from typing import get_args, get_type_hints

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import parsing
from scoring.entries import Ruling
from scoring.rules import HouseRules
from scoring.stored import entries, tables
from scoring.stored.formats import UnknownFormatError
from scoring.tournament import codec
from scoring.tournament.events import Event
from scoring.tournament.plan import MatchPoints, Plan
from tests.scoring import notation as n
from tests.scoring.strategies import any_entry

LOOSELY_SENT = [
    {"type": " Trick", "cards": [" 3d", "4D", "kd", "Ad "], "leader": None, "unused": None},
    n.trick("3D 4D KD AD", leader=0) | {"signals": [{"seat": 1, "kind": "VOLO"}]},
    {"type": "declaration", "seat": 0, "kind": "Three", "rank": 3, "missing": "d"},
    {"type": "declaration", "seat": 0, "kind": "napoletana", "suit": "c", "rank": None},
    n.hand(5, 6, thirds=None, first=0, last_trick=0),
    n.hand(5, 6, cannot_say=True),
    n.claim(1, 0, 0) | {"other_piles": [{"side": 0, "aces": 1, "others": 2}], "cannot_say": True},
    n.protest(0, reason=" ", hand=None),
    n.ruling("Stands", side=None, points=None),
    {"type": "CORRECTION", "changes": [{"entry": 1, "before": None, "with": None}], "reason": "x"},
    {"type": "correction", "changes": [{"entry": None, "before": 1, "with": n.TIME}]},
]


@pytest.mark.parametrize("sent", LOOSELY_SENT)
def test_an_entry_reads_as_it_did_however_loosely_it_was_sent(sent):
    assert entries.stored_entry(sent) == parsing.read_entry(sent, n.play().table)


@given(st.integers(0, 10**6).map(random.Random), st.integers(2, 5))
def test_whatever_the_parser_accepts_is_read_back_the_same(rng, seats):
    game = n.play(n.TIME, seats=seats)
    sent = any_entry(rng, game)
    assert entries.stored_entry(sent) == parsing.read_entry(sent, game.table)


def test_every_type_of_entry_and_every_house_rule_has_a_stored_reading():
    assert entries.READERS.keys() == parsing.SHAPES.keys()
    assert tables.WHEN_ABSENT.keys() == HouseRules().as_json().keys()


def test_nothing_stored_is_held_to_the_limits_on_new_input():
    beyond = n.ruling("points", side=0, points=parsing.LARGEST + 1)
    assert entries.stored_entry(beyond) == Ruling("points", beyond["reason"], 0, beyond["points"])
    assert tables.stored_rules({"preset": "withdrawn", "target": 5000}).target == 5000


def test_an_absent_field_of_a_plan_does_not_follow_its_default(monkeypatch):
    monkeypatch.setattr(MatchPoints.__init__, "__defaults__", (3, 1, 0, 3, True))
    body = {"type": "planned", "plan": {"format": "swiss", "match": {"legs": [{"rules": {}}]}}}
    plan = codec.read_event(body).plan
    assert (plan.points.win, plan.points.by_legs, plan.match.legs[0].rules.target) == (2, False, 21)


def kinds_within(kind, around=()):
    if kind in around:  # a match holds matches
        return
    if is_dataclass(kind) and kind is not HouseRules:
        yield kind
        parts = get_type_hints(kind).values()
    else:
        parts = get_args(kind)
    for part in parts:
        yield from kinds_within(part, (*around, kind))


def test_every_default_in_a_tournaments_events_is_empty_or_frozen():
    kinds = set(kinds_within(Event))
    assert Plan in kinds
    for kind in kinds:
        for field in fields(kind):
            is_empty = field.default is False or field.default in (MISSING, None, ())
            assert is_empty or field.name in codec.WHEN_ABSENT[kind.__name__]


@pytest.mark.parametrize(
    ("read", "stored"),
    [
        (entries.stored_entry, {"type": "wager"}),
        (entries.stored_entry, n.correct({1: n.ruling("wager")})),
        (tables.stored_rules, {"wager": 1}),
        (codec.read_event, {"type": "wager"}),
    ],
)
def test_what_a_newer_release_added_is_refused_by_name(read, stored):
    with pytest.raises(UnknownFormatError, match=r"“wager”.*Upgrade Arbitro"):
        read(stored)
