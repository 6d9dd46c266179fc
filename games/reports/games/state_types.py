"""The fields of a game's state. They type the JSON, and the API's schema is read from them.

A text in `Annotated` describes its field in the schema, as a class's docstring does.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict, TypeVar

from scoring.entries import SIGNALS
from scoring.fields import Json
from scoring.referee.findings import Kind
from scoring.sheet import Reason

T = TypeVar("T")

INTERNAL = object()
Internal: TypeAlias = Annotated[T, INTERNAL]
"""It serves Arbitro's own pages, so the schema leaves it out and it may change."""

Numbers = Sequence[int]
Cards = list[Annotated[str, {"$ref": "#/components/schemas/Card"}]]


class Signal(TypedDict):
    seat: int
    kind: Annotated[str, {"enum": SIGNALS}]


class Trick(TypedDict):
    entry: Internal[int]
    leader: int
    cards: Cards
    signals: list[Signal]
    winner: int


class Declaration(TypedDict):
    entry: Internal[int]
    type: Internal[str]
    seat: int
    kind: str
    suit: NotRequired[str]
    rank: NotRequired[str]
    missing: NotRequired[str]
    points: int
    status: Literal["confirmed", "unverified", "refuted"]
    scores: Internal[bool]


class HandFigures(TypedDict):
    dealer: int
    tricks: list[Trick]
    declarations: list[Declaration]
    thirds: Annotated[Numbers, "Each side's, from recorded tricks and a valid lay-down."]
    card_points: Annotated[Numbers | None, "Null while it is open, or if a claim ended the game."]
    declared: Internal[list[Json]]
    declared_thirds: Internal[Numbers]
    trump: Internal[str | None]
    partners: Internal[Numbers | None]
    card_thirds: Internal[Numbers | None]
    ruled_thirds: Internal[Numbers]
    running_thirds: Internal[Numbers]
    forfeited_by: Internal[Numbers]


class Hand(HandFigures):
    number: Internal[int]
    bussi: Internal[list[str]]


class Question(TypedDict):
    """Its answer can change the winner. Correct `entry` with the field `kind`, or `cannot_say`."""

    kind: Literal["first", "last_trick", "pile", "other_piles"]
    entry: int
    sides: Numbers
    text: str
    so_far: Internal[Json]
    recorded: NotRequired[Internal[list[Json]]]
    uncounted: NotRequired[Internal[Json]]


class Claim(TypedDict):
    entry: int
    seat: int
    upheld: bool
    count_thirds: int
    text: str
    hand: Internal[int]
    entered: Internal[Json]
    pile: Internal[Json]
    sum: Internal[str]
    unverified: Internal[Numbers]


class Laydown(TypedDict):
    entry: int
    seat: int
    valid: bool
    text: str


class Finding(TypedDict):
    entry: Annotated[int, "Where it became provable."]
    hand: int
    kind: Kind
    seat: int | None
    evidence: Numbers
    open: bool
    text: str
    shown: Internal[list[Json]]
    at_issue: Internal[Cards]


class ReplayedState(TypedDict):
    version: Annotated[int, "How many entries were accepted."]
    status: Literal["playing", "review", "finished"]
    winners: Numbers
    reason: Reason | None
    question: Question | None
    totals: Numbers
    total_thirds: Numbers
    target: Annotated[int, "The one in force, which level sides may have raised."]
    dealer: int | None
    leader: int | None
    rules: Annotated[Json, {"$ref": "#/components/schemas/Rules"}]
    players: list[str]
    sides: list[Numbers]
    hands: list[Hand]
    claims: list[Claim]
    laydowns: list[Laydown]
    findings: list[Finding]
    verdict: Internal[str | None]
    why: Internal[str | None]
    trump: Internal[str | None]
    partners: Internal[Numbers | None]
    hand: Internal[int | None]
    short_names: Internal[list[str]]
    side_names: Internal[Sequence[str]]
    uncounted_hands: Internal[list[Hand]]


class LastEntry(TypedDict):
    """Null without a key, and before the first entry."""

    entry: Json
    follows: Annotated[str, "The `head` that the game had before it."]


class Undo(TypedDict):
    """The last thing done. To take it back, send its `changes` in a correction, with `undo`."""

    entry: int
    text: str
    changes: list[Json]
    is_refused: Annotated[bool, "This key would need a referee."]


class SittingState(TypedDict):
    rematch: Internal[bool]
    sitting: Internal[Json | None]
    cancelled: Internal[Json | None]
    may_cancel: Internal[bool]


class State(ReplayedState, SittingState):
    id: Annotated[str, {"format": "uuid"}]
    head: Annotated[str, "The hash of the last event: the log's fingerprint."]
    last: LastEntry | None
    undo: Undo | None
    undone: Internal[str | None]
    role: Internal[str]
    lacks_names: Internal[bool]
    unnamed_sides: Internal[Sequence[int]]
    claimants: Internal[Sequence[str]]
    tournament: Internal[Json | None]
    offers: Internal[Json]
