"""The schemas of what is sent: a game's table, and its entries. `scoring` does the checking."""

from games.pages.api.shapes import (
    FLAG,
    TEXT,
    Schema,
    between,
    many,
    noted,
    one_of,
    or_null,
    ref,
    shape,
)
from games.store.games.reasons import LONGEST_REASON
from games.store.people.models import LONGEST_NAME
from scoring.cards import CARDS, HONOUR_RANKS, SUITS
from scoring.entries import SIGNALS, Action
from scoring.parsing import LARGEST, MOST_CHANGES
from scoring.rules import CHOICES, EVERY_PRESET, NUMBERS
from scoring.table import FEWEST_PLAYERS, MOST_PLAYERS

SEAT = SIDE = between(0, MOST_PLAYERS - 1)
NUMBER = between(1, LARGEST)
CARD_LIST = many(ref("Card"))
SIGNAL = shape({"seat": SEAT, "kind": one_of(*SIGNALS)})
_SCORES = many(between(-LARGEST, LARGEST)) | {"minItems": 2, "maxItems": MOST_PLAYERS}
_PILE = {"aces": between(0, 4), "others": between(0, 20)}
_PLAY = shape({"leader": SEAT, "cards": CARD_LIST}, on_table=SEAT, trump=one_of(*SUITS))
_REASON = TEXT | {"maxLength": LONGEST_REASON}


def _entry(kind: str, required: dict[str, Schema] | None = None, **optional: Schema) -> Schema:
    fields = shape({"type": one_of(kind), **(required or {})}, **optional)
    return fields | {"title": kind, "additionalProperties": False}


_CORRECTABLE = [
    _entry("trick", {"cards": CARD_LIST}, leader=SEAT, signals=many(SIGNAL)),
    _entry(
        "declaration",
        {"seat": SEAT, "kind": one_of("napoletana", "three", "four")},
        suit=noted(one_of(*SUITS), "For a napoletana."),
        rank=noted(one_of(*HONOUR_RANKS), "For three or four of a kind."),
        missing=noted(one_of(*SUITS), "Optional, for three of a kind."),
    ),
    _entry("declared", {"side": SIDE, "points": between(3, 4)}),
    _entry("trump", {"suit": one_of(*SUITS)}),
    _entry("partners", {"seats": noted(many(SEAT), "The caller, then the partner if any.")}),
    _entry(
        "hand",
        winner=noted(SIDE, "In Briscola, in place of `points`."),
        points=noted(_SCORES, "Each side's card points, with the last trick."),
        thirds=noted(_SCORES, "In place of `points`, where thirds are carried."),
        last_trick=SIDE,
        first=noted(SIDE, "The side that was first to the target."),
        cannot_say=noted(FLAG, "The table was asked for one of those two, and did not know."),
    ),
    _entry(
        "claim",
        {"seat": SEAT},
        pile=shape(_PILE),
        cards=noted(CARD_LIST, "Sure cards, where the house rules count them."),
        other_piles=noted(many(shape({"side": SIDE, **_PILE})), "With `pile`: other sides'."),
        cannot_say=noted(FLAG, "A pile that was asked for could not be counted."),
    ),
    _entry("show", {"seat": SEAT, "cards": CARD_LIST}),
    _entry("laydown", {"seat": SEAT, "cards": CARD_LIST}),
    _entry("dealer", {"seat": SEAT}),
    _entry("redeal"),
    _entry("time"),
    _entry("result", {"points": _SCORES}),
    _entry(
        "protest",
        {"seat": SEAT},
        reason=_REASON,
        hand=NUMBER,
        played_out=_PLAY,
        piles=many(shape({"side": SIDE, **_PILE})),
    ),
    _entry(
        "ruling",
        {"action": one_of(*Action), "reason": _REASON},
        side=SIDE,
        points=between(-LARGEST, LARGEST),
        card_points=noted(_SCORES, "For `assign`: as a hand's totals are entered."),
        played_out=noted(
            _PLAY,
            "For `assign`: the last tricks as they were played out.",
        ),
        last_trick=SIDE,
        first=SIDE,
        cannot_say=FLAG,
        hand=NUMBER,
    ),
]
_CHANGE = {
    "anyOf": [
        shape({"entry": NUMBER, "with": or_null(ref("CorrectableEntry"))}),
        shape({"before": NUMBER, "with": ref("CorrectableEntry")}),
    ]
}
_CHANGES = many(_CHANGE) | {"minItems": 1, "maxItems": MOST_CHANGES}
_RULES = shape(
    {},
    preset=one_of(*EVERY_PRESET),
    declarations=FLAG,
    **{name: between(*limits) for name, limits in NUMBERS.items() if name != "hands"},
    hands=or_null(between(*NUMBERS["hands"])),
    **{name: one_of(*choices) for name, choices in CHOICES.items()},
)
_PLAYERS = many(TEXT | {"minLength": 1, "maxLength": LONGEST_NAME})

SCHEMAS = {
    "Card": one_of(*CARDS),
    "Rules": _RULES,
    "NewGame": shape(
        {"players": _PLAYERS | {"minItems": FEWEST_PLAYERS, "maxItems": MOST_PLAYERS}},
        rules=ref("Rules"),
        sides=many(many(SEAT)),
        dealer=SEAT,
    ),
    "CorrectableEntry": {"oneOf": _CORRECTABLE},
    "Entry": {
        "oneOf": [
            ref("CorrectableEntry"),
            _entry("correction", {"changes": _CHANGES}, reason=_REASON),
        ]
    },
}
