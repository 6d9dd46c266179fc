"""What a table or a referee can record."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from scoring.cards import HONOURS, OF_RANK, OF_SUIT, POINT, Card, CardSet
from scoring.table import Counts, Seat, Side


class Signal(NamedTuple):
    seat: Seat
    kind: str


SIGNALS = ("volo", "striscio", "busso")


@dataclass(frozen=True, slots=True)
class Trick:
    cards: tuple[Card, ...]
    leader: Seat | None = None
    signals: tuple[Signal, ...] = ()


@dataclass(frozen=True, slots=True)
class Declaration:
    seat: Seat
    kind: Literal["napoletana", "three", "four"]
    of: str
    """A napoletana's suit, or the rank of three or four of a kind."""
    missing: str | None = None

    @property
    def points(self) -> int:
        """One for each card, which is also how many of `cards` it needs."""
        return 4 if self.kind == "four" else 3

    @property
    def cards(self) -> CardSet:
        if self.kind == "napoletana":
            return OF_SUIT[self.of] & HONOURS
        return OF_RANK[self.of] & ~OF_SUIT[self.missing] if self.missing else OF_RANK[self.of]


@dataclass(frozen=True, slots=True)
class Declared:
    """A declaration by its points alone. It states nothing, so nothing refutes it."""

    side: Side
    points: int


@dataclass(frozen=True, slots=True)
class Trump:
    suit: str


@dataclass(frozen=True, slots=True)
class Partners:
    seats: tuple[Seat, ...]
    """The caller, then his partner if he has one."""


@dataclass(frozen=True, slots=True)
class Totals:
    """A hand recorded, or finished, by each side's card points."""

    thirds: Counts
    last_trick: Side | None = None
    first: Side | None = None
    cannot_say: bool = False
    """The table was asked who was first, or who took the last trick, and did not know."""
    winner: Side | None = None
    """Of a deal whose points were not counted, so that `thirds` is empty."""


class Pile(NamedTuple):
    aces: int
    others: int

    @property
    def thirds(self) -> int:
        return self.aces * POINT + self.others


@dataclass(frozen=True, slots=True)
class Claim:
    seat: Seat
    pile: Pile | None = None
    other_piles: tuple[tuple[Side, Pile], ...] = ()
    """Counted after a wrong claim, to tell which of several other sides wins."""
    cannot_say: bool = False
    """The table was asked for a pile that is missing here, and could not count it."""
    cards: tuple[Card, ...] = ()
    """Those in his hand that he is sure to take a trick with."""


@dataclass(frozen=True, slots=True)
class Show:
    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Laydown:
    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Dealer:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Redeal:
    pass


@dataclass(frozen=True, slots=True)
class Time:
    pass


@dataclass(frozen=True, slots=True)
class Result:
    points: tuple[int, ...]


class PlayedOut(NamedTuple):
    """A hand's last tricks, played with open cards. They also tell who held what."""

    leader: Seat
    cards: tuple[Card, ...]
    on_table: int = 0
    """How many of them were already played to the first of these tricks."""
    trump: str | None = None


@dataclass(frozen=True, slots=True)
class Protest:
    seat: Seat
    reason: str | None = None
    hand: int | None = None
    played_out: PlayedOut | None = None
    piles: tuple[tuple[Side, Pile], ...] = ()
    """With `played_out`, what the table asks the referee to score. Neither proves anything."""


class Action(StrEnum):
    """In the order offered to a referee: the usual penalty first."""

    FORFEIT_HAND = "forfeit_hand"
    STANDS = "stands"
    DISMISS = "dismiss"
    POINTS = "points"
    REDEAL = "redeal"
    AWARD = "award"
    ASSIGN = "assign"

    @property
    def names_a_side(self) -> bool:
        return self in (Action.FORFEIT_HAND, Action.POINTS, Action.AWARD)


@dataclass(frozen=True, slots=True)
class Ruling:
    action: Action
    reason: str
    side: Side = 0
    """Means something only where the action names a side."""
    points: int = 0
    hand: int | None = None
    card_points: tuple[int, ...] = ()
    """For `assign`, in the order and the unit of a hand's totals."""
    played_out: PlayedOut | None = None
    """For `assign`: the play that its points come from."""
    last_trick: Side | None = None
    first: Side | None = None
    cannot_say: bool = False
    """These three are for `assign`, as in a hand's totals."""

    def as_totals(self, unit: int) -> Totals:
        thirds = tuple(points * unit for points in self.card_points)
        return Totals(thirds, self.last_trick, self.first, self.cannot_say)


Correctable = (
    Trick
    | Declaration
    | Declared
    | Trump
    | Partners
    | Totals
    | Claim
    | Show
    | Laydown
    | Dealer
    | Redeal
    | Time
    | Result
    | Protest
    | Ruling
)


class Change(NamedTuple):
    """Replaces the entry with that number (None strikes it out), or goes in before it."""

    number: int
    entry: Correctable | None
    inserts: bool = False


@dataclass(frozen=True, slots=True)
class Correction:
    changes: tuple[Change, ...]
    reason: str | None = None


Entry = Correctable | Correction


def type_of(entry: Correctable) -> str:
    """As its JSON names it."""
    return "hand" if isinstance(entry, Totals) else type(entry).__name__.lower()
