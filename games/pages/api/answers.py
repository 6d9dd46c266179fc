"""What the routes of a game answer, apart from its bare state."""

from datetime import datetime
from typing import Annotated, NotRequired, TypedDict

from games.reports.games.state_types import Internal, Numbers, State
from scoring.fields import Json


class CreatedGame(State):
    table_key: Annotated[str, "Shown only this once, as is the referee's."]
    referee_key: str


class HistoryRow(TypedDict):
    number: int
    entry: Annotated[Json, "As it was sent."]
    current: Annotated[Json | None, "What now stands under this number."]
    text: str
    hand: int | None
    struck: bool
    moved_from: Annotated[int | None, "The entry that a merge struck out to write it here."]
    by: str | None
    at: datetime | None
    hash: str | None
    corrected_by: Internal[Numbers]


class History(TypedDict):
    entries: list[HistoryRow]


class Error(TypedDict):
    code: str
    detail: str


class Conflict(Error):
    state: State
    missed: list[Json]
    ages: Annotated[Numbers, "How many seconds ago each missed entry was made."]


class MergeRefusal(Error):
    key: str | None


class MergeLine(TypedDict):
    key: str
    stored: bool
    entry: Json | None
    text: str
    age: int
    movable: Annotated[bool, "False for a change to what both sides had seen."]
    inserted: Annotated[bool, "It is an added line among what both sides had seen."]
    by_referee: bool
    locked: Annotated[bool, "This key may not leave it out."]


class MergePreview(TypedDict):
    version: int
    lines: list[MergeLine]
    state: NotRequired[Annotated[State, "What `order` gives at this `version`."]]
    refusal: NotRequired[MergeRefusal]


class AddedEntry(TypedDict):
    number: int
    entry: Json


class Merged(TypedDict):
    state: State
    added: list[AddedEntry]
