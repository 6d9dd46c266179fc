"""The schemas of a merge."""

from games.pages.api.record_schema import AGE
from games.pages.api.shapes import FLAG, TEXT, WHOLE, between, many, noted, or_null, ref, shape
from games.store.games.limits import MOST_UNSENT
from scoring.parsing import LARGEST

_LISTS = {
    "after": noted(between(0, LARGEST), "The version that the first unsent entry follows."),
    "unsent": many(shape({"entry": ref("Entry")}, age=AGE))
    | {"minItems": 1, "maxItems": MOST_UNSENT},
}
_CHOICE = {
    "version": noted(between(0, LARGEST), "The version whose lines were shown."),
    "order": noted(many(TEXT), "The keys of the lines that shall stand, in order of play."),
}
_LINE = shape(
    {
        "key": TEXT,
        "stored": FLAG,
        "entry": or_null({"type": "object"}),
        "text": TEXT,
        "age": WHOLE,
        "movable": noted(FLAG, "False for a change to what both sides had seen."),
        "by_referee": FLAG,
        "locked": noted(FLAG, "This key may not leave it out."),
    }
)

SCHEMAS = {
    "MergeQuestion": shape(_LISTS, **_CHOICE),
    "MergePreview": shape(
        {"version": WHOLE, "lines": many(_LINE)},
        state=noted(ref("State"), "What `order` gives, if `version` is the game's."),
        refusal=shape({"key": or_null(TEXT), "code": TEXT, "detail": TEXT}),
    ),
    "Merge": shape({"id": TEXT | {"minLength": 1}, **_LISTS, **_CHOICE}),
    "Merged": shape(
        {
            "state": ref("State"),
            "added": many(shape({"number": WHOLE, "entry": {"type": "object"}})),
        }
    ),
}
