"""The schemas of what is answered. A field that is not here serves Arbitro's own pages."""

from games.pages.api.record_schema import CARD_LIST, SEAT, SIDE, SIGNAL
from games.pages.api.shapes import FLAG, TEXT, WHOLE, many, noted, one_of, or_null, ref, shape
from scoring.referee.findings import Kind
from scoring.sheet import Reason

_SENT = noted({"type": "object"}, "An entry, as it was sent.")
_TRICK = shape({"leader": SEAT, "cards": CARD_LIST, "signals": many(SIGNAL), "winner": SEAT})
_DECLARATION = shape(
    {
        "seat": SEAT,
        "kind": TEXT,
        "points": WHOLE,
        "status": one_of("confirmed", "unverified", "refuted"),
    },
    suit=TEXT,
    rank=TEXT,
    missing=TEXT,
)
_HAND = shape(
    {
        "dealer": SEAT,
        "tricks": many(_TRICK),
        "declarations": many(_DECLARATION),
        "thirds": noted(many(WHOLE), "Each side's, from recorded tricks and a valid lay-down."),
        "card_points": noted(
            or_null(many(WHOLE)), "Null while the hand is open, or if a claim ended the game in it."
        ),
    }
)
_CLAIM = shape({"entry": WHOLE, "seat": SEAT, "upheld": FLAG, "count_thirds": WHOLE, "text": TEXT})
_QUESTION = noted(
    shape(
        {
            "kind": one_of("first", "last_trick", "pile", "other_piles"),
            "entry": WHOLE,
            "sides": many(SIDE),
            "text": TEXT,
        }
    ),
    "Its answer can change the winner. Correct `entry` with the field `kind`, or `cannot_say`.",
)
_FINDING = shape(
    {
        "entry": noted(WHOLE, "Where it became provable."),
        "hand": WHOLE,
        "kind": one_of(*Kind),
        "seat": or_null(SEAT),
        "evidence": many(WHOLE),
        "open": FLAG,
        "text": TEXT,
    }
)
_HISTORY_ROW = shape(
    {
        "number": WHOLE,
        "entry": _SENT,
        "current": noted(or_null({"type": "object"}), "What now stands under this number."),
        "struck": FLAG,
        "hand": or_null(WHOLE),
        "moved_from": noted(or_null(WHOLE), "The entry that a merge struck out to write it here."),
        "text": TEXT,
        "by": TEXT,
        "at": TEXT | {"format": "date-time"},
        "hash": TEXT,
    }
)
_MISSED = shape(
    {
        "state": ref("State"),
        "missed": many(_SENT),
        "ages": noted(many(WHOLE), "How many seconds ago each missed entry was made."),
    }
)

SCHEMAS = {
    "State": shape(
        {
            "id": TEXT | {"format": "uuid"},
            "version": noted(WHOLE, "How many entries were accepted."),
            "head": noted(TEXT, "The hash of the last event: the log's fingerprint."),
            "players": many(TEXT),
            "sides": many(many(SEAT)),
            "rules": ref("Rules"),
            "status": one_of("playing", "review", "finished"),
            "winners": many(SIDE),
            "reason": or_null(one_of(*Reason)),
            "question": or_null(_QUESTION),
            "totals": many(WHOLE),
            "total_thirds": many(WHOLE),
            "dealer": or_null(SEAT),
            "leader": or_null(SEAT),
            "hands": many(_HAND),
            "claims": many(_CLAIM),
            "laydowns": many(shape({"entry": WHOLE, "seat": SEAT, "valid": FLAG, "text": TEXT})),
            "findings": many(_FINDING),
        }
    ),
    "CreatedGame": {"allOf": [ref("State"), shape({"table_key": TEXT, "referee_key": TEXT})]},
    "History": shape({"entries": many(_HISTORY_ROW)}),
    "Error": shape({"code": TEXT, "detail": TEXT}),
    "Conflict": {"allOf": [ref("Error"), _MISSED]},
}
