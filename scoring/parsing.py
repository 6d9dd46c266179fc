"""An entry's JSON, read for a given table by the fields that `scoring.entries` declares."""

from scoring import entry_fields
from scoring import fields as read
from scoring.entries import SHAPES, Change, Claim, Correctable, Correction, Entry
from scoring.fields import Fields
from scoring.refusal import Refusal, Why
from scoring.table import Table

LARGEST = entry_fields.LARGEST
MOST_CHANGES = 100


def read_entry(value: object, table: Table) -> Entry:
    fields = Fields(value, "entry")
    kind = fields.choice("type", (*SHAPES, "correction"))
    return _correction(fields, table) if kind == "correction" else _correctable(kind, value, table)


def _correctable(kind: str, value: object, table: Table) -> Correctable:
    entry: Correctable = SHAPES[kind].read(value, "entry", table)
    if isinstance(entry, Claim):
        read.distinct([table.side_of[entry.seat], *(side for side, _ in entry.other_piles)], "side")
    return entry


def _correction(fields: Fields, table: Table) -> Correction:
    fields.only("type", "changes", "reason")
    given = fields.items("changes", 1, MOST_CHANGES)
    changes = tuple(_change(Fields(value, "changes"), table) for value in given)
    if sum(change.inserts for change in changes) > 1:
        raise Refusal(Why.TWO_INSERTIONS)
    read.distinct((change.number for change in changes if not change.inserts), "changes")
    return Correction(changes, read.optional_text(fields.given.get("reason"), "reason"))


def _change(fields: Fields, table: Table) -> Change:
    place = "before" if "before" in fields else "entry"
    fields.only(place, "with")
    number = fields.number(place, 1, LARGEST)
    # Only an explicit null strikes an entry out: a forgotten field must not.
    if place == "entry" and "with" in fields.given and "with" not in fields:
        return Change(number, None)
    kind = Fields(fields["with"], "with").choice("type", SHAPES)
    return Change(number, _correctable(kind, fields["with"], table), place == "before")
