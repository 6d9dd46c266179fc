"""A game record: the players, their table and its entries, and the game that they give."""

from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import Any

from scoring import fields as read
from scoring.fields import Fields
from scoring.game import Game
from scoring.parsing import LARGEST, read_entry
from scoring.refusal import Refusal, Why
from scoring.rules import read_rules
from scoring.stored.legacy_records import record_as_before
from scoring.table import FEWEST_PLAYERS, MOST_PLAYERS, Table, seat_table

FORMAT = 1
_FIELDS = ("format", "rules", "players", "sides", "dealer", "entries")
_MOST_NAMES_CHECKED = 30  # comparing spellings is slow


@dataclass(frozen=True)
class Record:
    players: tuple[str, ...]
    table: Table
    entries: list[Any]
    is_exported: bool = False
    """It has a log's fingerprint, so some release accepted each of its entries."""


@dataclass(frozen=True)
class Replay:
    game: Game
    refused: dict[int, Refusal]
    """The entries that were skipped, by their place in the record, from 1."""

    @property
    def totals(self) -> tuple[int, ...]:
        return self.game.totals

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.outcome.winners if self.game.outcome else ()

    @property
    def status(self) -> str:
        return self.game.status


def replay(record: object) -> Replay:
    """The game of a record, given as parsed JSON. Raises `Refusal` if it is no record."""
    given = record if isinstance(record, Record) else read_record(record)
    game, refused = Game.start(given.table), {}
    judge = record_as_before if given.is_exported else Game.record
    for place, sent in enumerate(given.entries, 1):
        try:
            game = judge(game, read_entry(sent, given.table))
        except Refusal as refusal:
            refused[place] = refusal
    return Replay(game, refused)


def read_record(value: object) -> Record:
    fields = Fields(value, "record")
    # Other programs may add fields of their own, but "entires" must not give an empty game.
    for name in islice(fields.given, _MOST_NAMES_CHECKED):
        if name not in _FIELDS and get_close_matches(name.lower()[:20], _FIELDS, cutoff=0.8):
            raise Refusal(Why.UNKNOWN_FIELD, field=name, choices=_FIELDS)
    if "format" in fields and fields.number("format", 1, LARGEST) > FORMAT:
        raise Refusal(Why.NEWER_FORMAT, value=fields["format"])
    names = fields.items("players", FEWEST_PLAYERS, MOST_PLAYERS)
    players = tuple(read.text(name, "players").strip() for name in names)
    given = fields.given
    rules = read_rules(given.get("rules"))
    table = seat_table(rules, len(players), given.get("sides"), given.get("dealer"))
    entries = fields.items("entries", 0, LARGEST) if "entries" in fields else []
    return Record(players, table, entries, is_exported="fingerprint" in fields)
