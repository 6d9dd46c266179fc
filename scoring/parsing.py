"""An entry's JSON, read for a given table."""

from collections.abc import Callable

from scoring import fields as read
from scoring.cards import HONOUR_RANKS, PACK, SUITS
from scoring.entries import (
    SIGNALS,
    Action,
    Change,
    Claim,
    Correctable,
    Correction,
    Dealer,
    Declaration,
    Declared,
    Entry,
    Laydown,
    Partners,
    Pile,
    PlayedOut,
    Protest,
    Redeal,
    Result,
    Ruling,
    Show,
    Signal,
    Time,
    Totals,
    Trick,
    Trump,
)
from scoring.fields import Fields
from scoring.refusal import Refusal, Why
from scoring.table import Table

LARGEST = 10_000
"""No score, entry number or hand number is larger."""
MOST_CHANGES = 100


def read_entry(value: object, table: Table) -> Entry:
    fields = Fields(value, "entry")
    kind = fields.choice("type", (*_READERS, "correction"))
    return _correction(fields, table) if kind == "correction" else _READERS[kind](fields, table)


def _trick(fields: Fields, table: Table) -> Trick:
    fields.only("type", "cards", "leader", "signals")
    given = fields.items("signals", 0, table.seats * len(SIGNALS)) if "signals" in fields else []
    signals = tuple(_signal(Fields(value, "signals"), table) for value in given)
    read.distinct((f"{signal.seat}: {signal.kind}" for signal in signals), "signals")
    cards = fields.cards(table.seats, table.seats)
    return Trick(cards, fields.optional_index("leader", table.seats), signals)


def _signal(fields: Fields, table: Table) -> Signal:
    fields.only("seat", "kind")
    return Signal(fields.index("seat", table.seats), fields.choice("kind", SIGNALS))


def _declaration(fields: Fields, table: Table) -> Declaration:
    seat = fields.index("seat", table.seats)
    kind = fields.choice("kind", ("napoletana", "three", "four"))
    if kind == "napoletana":
        fields.only("type", "seat", "kind", "suit")
        return Declaration(seat, "napoletana", fields.choice("suit", SUITS))
    rank = fields.choice("rank", HONOUR_RANKS)
    if kind == "four":
        fields.only("type", "seat", "kind", "rank")
        return Declaration(seat, "four", rank)
    fields.only("type", "seat", "kind", "rank", "missing")
    missing = fields.choice("missing", SUITS) if "missing" in fields else None
    return Declaration(seat, "three", rank, missing)


def _totals(fields: Fields, table: Table) -> Totals:
    sides = len(table.sides)
    if table.rules.variant.counts_deals and "winner" in fields:
        fields.only("type", "winner")
        return Totals((), winner=fields.index("winner", sides))
    name = "thirds" if table.rules.thirds == "carry" else "points"
    fields.only("type", name, "last_trick", "first", "cannot_say")
    return Totals(
        tuple(score * table.rules.unit for score in _card_points(fields, name, table)),
        fields.optional_index("last_trick", sides),
        fields.optional_index("first", sides),
        _cannot_say(fields),
    )


def _card_points(fields: Fields, name: str, table: Table) -> tuple[int, ...]:
    least = -LARGEST if table.rules.variant.takes_any_totals else 0
    return _scores(fields, name, table.totals_in_a_hand, least)


def _declared(fields: Fields, table: Table) -> Declared:
    fields.only("type", "side", "points")
    return Declared(fields.index("side", len(table.sides)), fields.number("points", 3, 4))


def _trump(fields: Fields, _table: Table) -> Trump:
    fields.only("type", "suit")
    return Trump(fields.choice("suit", SUITS))


def _partners(fields: Fields, table: Table) -> Partners:
    fields.only("type", "seats")
    given = fields.items("seats", 1, 2)
    seats = tuple(read.number(seat, "seats", 0, table.seats - 1) for seat in given)
    read.distinct(seats, "seats")
    return Partners(seats)


def _result(fields: Fields, table: Table) -> Result:
    fields.only("type", "points")
    # Penalties can leave a side below zero on paper too.
    return Result(_scores(fields, "points", len(table.sides), least=-LARGEST))


def _scores(fields: Fields, name: str, count: int, least: int) -> tuple[int, ...]:
    values = fields.items(name, count, count)
    return tuple(read.number(value, name, least, LARGEST) for value in values)


def _claim(fields: Fields, table: Table) -> Claim:
    fields.only("type", "seat", "pile", "other_piles", "cannot_say", "cards")
    cards = fields.cards(0, table.held_after(0)) if "cards" in fields else ()
    read.distinct(cards, "cards")
    seat, sides = fields.index("seat", table.seats), len(table.sides)
    if "pile" not in fields and "other_piles" not in fields:
        return Claim(seat, cannot_say=_cannot_say(fields), cards=cards)
    pile = _pile(Fields(fields["pile"], "pile"))
    others = _piles(fields, "other_piles", sides - 1, table)
    read.distinct([table.side_of[seat], *(side for side, _ in others)], "side")
    return Claim(seat, pile, others, _cannot_say(fields), cards)


def _piles(fields: Fields, name: str, most: int, table: Table) -> tuple[tuple[int, Pile], ...]:
    given = (
        Fields(value, name) for value in (fields.items(name, 0, most) if name in fields else ())
    )
    return tuple((each.index("side", len(table.sides)), _pile(each, "side")) for each in given)


def _pile(fields: Fields, *also: str) -> Pile:
    fields.only("aces", "others", *also)
    return Pile(fields.number("aces", 0, len(PACK)), fields.number("others", 0, len(PACK)))


def _cannot_say(fields: Fields) -> bool:
    return "cannot_say" in fields and fields.flag("cannot_say")


def _show(fields: Fields, table: Table) -> Show:
    fields.only("type", "seat", "cards")
    cards = fields.cards(1, table.held_after(0))
    read.distinct(cards, "cards")
    return Show(fields.index("seat", table.seats), cards)


def _laydown(fields: Fields, table: Table) -> Laydown:
    shown = _show(fields, table)
    return Laydown(shown.seat, shown.cards)


def _dealer(fields: Fields, table: Table) -> Dealer:
    fields.only("type", "seat")
    return Dealer(fields.index("seat", table.seats))


def _redeal(fields: Fields, _table: Table) -> Redeal:
    fields.only("type")
    return Redeal()


def _time(fields: Fields, _table: Table) -> Time:
    fields.only("type")
    return Time()


def _protest(fields: Fields, table: Table) -> Protest:
    fields.only("type", "seat", "reason", "hand", "played_out", "piles")
    play = _played_out(fields["played_out"], table) if "played_out" in fields else None
    said = fields.index("seat", table.seats), _optional_reason(fields), _hand(fields)
    return Protest(*said, play, _piles(fields, "piles", len(table.sides), table))


def _ruling(fields: Fields, table: Table) -> Ruling:
    action = fields.choice("action", tuple(Action))
    assigns = action is Action.ASSIGN
    its_own = ("card_points", "played_out", "last_trick", "first", "cannot_say") if assigns else ()
    fields.only("type", "action", "reason", "side", "points", "hand", *its_own)
    card_points = _card_points(fields, "card_points", table) if assigns else ()
    side = fields.index("side", len(table.sides)) if action.names_a_side or "side" in fields else 0
    has_points = action is Action.POINTS or "points" in fields
    points = fields.number("points", -LARGEST, LARGEST) if has_points else 0
    play = _played_out(fields["played_out"], table) if "played_out" in fields else None
    ruled = action, fields.text("reason"), side, points, _hand(fields), card_points, play
    sides = len(table.sides)
    told = fields.optional_index("last_trick", sides), fields.optional_index("first", sides)
    return Ruling(*ruled, *told, _cannot_say(fields))


def _played_out(value: object, table: Table) -> PlayedOut:
    fields = Fields(value, "played_out")
    fields.only("leader", "cards", "on_table", "trump")
    given = len(fields.items("cards", table.seats, len(PACK)))
    in_whole_tricks = given - given % table.seats
    cards = fields.cards(in_whole_tricks, in_whole_tricks)
    read.distinct(cards, "cards")
    on_table = fields.optional_index("on_table", table.seats) or 0
    trump = fields.choice("trump", SUITS) if "trump" in fields else None
    return PlayedOut(fields.index("leader", table.seats), cards, on_table, trump)


def _hand(fields: Fields) -> int | None:
    return fields.number("hand", 1, LARGEST) if "hand" in fields else None


def _optional_reason(fields: Fields) -> str | None:
    reason = fields.given.get("reason")
    blank = reason is None or (isinstance(reason, str) and not reason.strip())
    return None if blank else fields.text("reason")


def _correction(fields: Fields, table: Table) -> Correction:
    fields.only("type", "changes", "reason")
    given = fields.items("changes", 1, MOST_CHANGES)
    changes = tuple(_change(Fields(value, "changes"), table) for value in given)
    if sum(change.inserts for change in changes) > 1:
        raise Refusal(Why.TWO_INSERTIONS)
    read.distinct((change.number for change in changes if not change.inserts), "changes")
    return Correction(changes, _optional_reason(fields))


def _change(fields: Fields, table: Table) -> Change:
    place = "before" if "before" in fields else "entry"
    fields.only(place, "with")
    number = fields.number(place, 1, LARGEST)
    # Only an explicit null strikes an entry out: a forgotten field must not.
    if place == "entry" and "with" in fields.given and "with" not in fields:
        return Change(number, None)
    new = Fields(fields["with"], "with")
    return Change(number, _READERS[new.choice("type", _READERS)](new, table), place == "before")


_READERS: dict[str, Callable[[Fields, Table], Correctable]] = {
    "trick": _trick,
    "declaration": _declaration,
    "declared": _declared,
    "trump": _trump,
    "partners": _partners,
    "hand": _totals,
    "claim": _claim,
    "show": _show,
    "laydown": _laydown,
    "dealer": _dealer,
    "redeal": _redeal,
    "time": _time,
    "result": _result,
    "protest": _protest,
    "ruling": _ruling,
}
