"""What a table or a referee can record. The parser and the API's schema read these fields."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, get_args

from scoring import entry_fields as sent
from scoring.cards import HONOUR_RANKS, HONOURS, OF_RANK, OF_SUIT, PACK, POINT, Card, CardSet
from scoring.entry_fields import CARD, FLAG, SEAT, SIDE, SUIT, Condition, choice, many, shape
from scoring.fields import Fields, items
from scoring.table import Counts, Seat, Side, Table

SIGNALS = ("volo", "striscio", "busso")
_KINDS = ("napoletana", "three", "four")
_HELD = many(CARD, lambda table: table.held_after(0), least=1, distinct=True)


class Signal(NamedTuple):
    seat: Annotated[Seat, SEAT]
    kind: Annotated[str, choice(SIGNALS)]

    def __str__(self) -> str:
        return f"{self.seat}: {self.kind}"


_SIGNALS = many(shape(Signal), lambda table: table.seats * len(SIGNALS), least=0, distinct=True)


@dataclass(frozen=True, slots=True)
class Trick:
    cards: Annotated[tuple[Card, ...], many(CARD, lambda table: table.seats)]
    leader: Annotated[Seat | None, SEAT] = None
    signals: Annotated[tuple[Signal, ...], _SIGNALS] = ()


def _declares(*kinds: str) -> Condition:
    return lambda given, _table: given.choice("kind", _KINDS) in kinds


@dataclass(frozen=True, slots=True)
class Declaration:
    seat: Annotated[Seat, SEAT]
    kind: Annotated[Literal["napoletana", "three", "four"], choice(_KINDS)]
    of: Annotated[
        str,
        SUIT.but("For a napoletana.", name="suit", when=_declares("napoletana")),
        choice(HONOUR_RANKS).but("For the others.", name="rank", when=_declares("three", "four")),
    ]
    missing: Annotated[str | None, SUIT.but("For three of a kind.", when=_declares("three"))] = None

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

    side: Annotated[Side, SIDE]
    points: Annotated[int, sent.number(3, 4)]


@dataclass(frozen=True, slots=True)
class Trump:
    suit: Annotated[str, SUIT]


@dataclass(frozen=True, slots=True)
class Partners:
    seats: Annotated[
        tuple[Seat, ...],
        many(SEAT, 2, least=1, distinct=True).but("The caller, then the partner if any."),
    ]


def _names_the_winner(given: Fields, table: Table) -> bool:
    return table.rules.variant.counts_deals and "winner" in given


def _is_counted(given: Fields, table: Table) -> bool:
    return not _names_the_winner(given, table)


def _counted_in(name: str, thirds: str, note: str) -> sent.Field:
    def when(given: Fields, table: Table) -> bool:
        return table.rules.thirds == thirds and _is_counted(given, table)

    in_thirds = sent.TOTALS.then(lambda scores, at: tuple(n * at.rules.unit for n in scores))
    return in_thirds.but(note, name=name, when=when, needed=when)


_FIRST = SIDE.but("The side that was first to the target.")
_CANNOT_SAY = FLAG.but("The table was asked for `first` or `last_trick`, and did not know.")


@dataclass(frozen=True, slots=True)
class Totals:
    """A hand recorded, or finished, by each side's card points."""

    thirds: Annotated[
        Counts,
        _counted_in("points", "drop", "Each side's card points, with the last trick."),
        _counted_in("thirds", "carry", "In place of `points`, where thirds are carried."),
    ] = ()
    last_trick: Annotated[Side | None, SIDE.but(when=_is_counted)] = None
    first: Annotated[Side | None, _FIRST.but(when=_is_counted)] = None
    cannot_say: Annotated[bool, _CANNOT_SAY.but(when=_is_counted)] = False
    winner: Annotated[
        Side | None, SIDE.but("In Briscola, in place of `points`.", when=_names_the_winner)
    ] = None


class Pile(NamedTuple):
    aces: Annotated[int, sent.PILED]
    others: Annotated[int, sent.PILED]

    @property
    def thirds(self) -> int:
        return self.aces * POINT + self.others


class _SidesPile(NamedTuple):
    side: Annotated[Side, SIDE]
    aces: Annotated[int, sent.PILED]
    others: Annotated[int, sent.PILED]


Piles = tuple[tuple[Side, Pile], ...]
_SIDES_PILE = shape(_SidesPile).then(lambda each, _: (each.side, Pile(each.aces, each.others)))
_PILES = many(_SIDES_PILE, lambda table: len(table.sides), least=0)
_SURE = many(CARD, lambda table: table.held_after(0), least=0, distinct=True)


@dataclass(frozen=True, slots=True)
class Claim:
    seat: Annotated[Seat, SEAT]
    pile: Annotated[Pile | None, shape(Pile).but(needed=lambda it, _: "other_piles" in it)] = None
    other_piles: Annotated[Piles, _PILES.but("After a wrong claim, to tell who wins.")] = ()
    cannot_say: Annotated[bool, FLAG.but("A pile that was asked for was not counted.")] = False
    cards: Annotated[tuple[Card, ...], _SURE.but("Sure cards, where house rules count them.")] = ()


@dataclass(frozen=True, slots=True)
class Show:
    seat: Annotated[Seat, SEAT]
    cards: Annotated[tuple[Card, ...], _HELD]


@dataclass(frozen=True, slots=True)
class Laydown:
    seat: Annotated[Seat, SEAT]
    cards: Annotated[tuple[Card, ...], _HELD]


@dataclass(frozen=True, slots=True)
class Dealer:
    seat: Annotated[Seat, SEAT]


@dataclass(frozen=True, slots=True)
class Redeal:
    pass


@dataclass(frozen=True, slots=True)
class Time:
    pass


@dataclass(frozen=True, slots=True)
class Result:
    # Penalties can leave a side below zero on paper too.
    points: Annotated[tuple[int, ...], many(sent.SIGNED, lambda table: len(table.sides))]


def _whole(cards: tuple[Card, ...], table: Table) -> tuple[Card, ...]:
    in_whole_tricks = max(len(cards) - len(cards) % table.seats, table.seats)
    items(list(cards), "cards", in_whole_tricks, in_whole_tricks)
    return cards


class PlayedOut(NamedTuple):
    """A hand's last tricks, played with open cards. They also tell who held what."""

    leader: Annotated[Seat, SEAT]
    cards: Annotated[tuple[Card, ...], many(CARD, len(PACK), least=1, distinct=True).then(_whole)]
    on_table: Annotated[int, SEAT.but("How many were already played to the first trick.")] = 0
    trump: Annotated[str | None, SUIT] = None


@dataclass(frozen=True, slots=True)
class Protest:
    seat: Annotated[Seat, SEAT]
    reason: Annotated[str | None, sent.OPTIONAL_TEXT] = None
    hand: Annotated[int | None, sent.NUMBER] = None
    played_out: Annotated[PlayedOut | None, shape(PlayedOut)] = None
    piles: Annotated[Piles, _PILES.but("With `played_out`, for the referee to score.")] = ()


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


def _rules(*actions: Action) -> Condition:
    return lambda given, _table: given.choice("action", tuple(Action)) in actions


_ASSIGNS = _rules(Action.ASSIGN)
_ASSIGNED = sent.TOTALS.but("For `assign`, as a hand's totals.", when=_ASSIGNS, needed=_ASSIGNS)


@dataclass(frozen=True, slots=True)
class Ruling:
    action: Annotated[Action, choice(tuple(Action))]
    reason: Annotated[str, sent.TEXT]
    side: Annotated[Side, SIDE.but(needed=_rules(*(a for a in Action if a.names_a_side)))] = 0
    points: Annotated[int, sent.SIGNED.but(needed=_rules(Action.POINTS))] = 0
    hand: Annotated[int | None, sent.NUMBER] = None
    card_points: Annotated[tuple[int, ...], _ASSIGNED] = ()
    played_out: Annotated[PlayedOut | None, shape(PlayedOut).but(when=_ASSIGNS)] = None
    last_trick: Annotated[Side | None, SIDE.but(when=_ASSIGNS)] = None
    first: Annotated[Side | None, _FIRST.but(when=_ASSIGNS)] = None
    cannot_say: Annotated[bool, _CANNOT_SAY.but(when=_ASSIGNS)] = False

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


TYPES = {cls: "hand" if cls is Totals else cls.__name__.lower() for cls in get_args(Correctable)}
SHAPES = {name: shape(cls, "type") for cls, name in TYPES.items()}


def type_of(entry: Correctable) -> str:
    """As its JSON names it."""
    return TYPES[type(entry)]
