"""What can happen in a tournament. These are stored for ever: add fields only with a default."""

from dataclasses import dataclass
from datetime import date, datetime
from uuid import UUID

from scoring.tournament.entrant import Entrant
from scoring.tournament.plan import Plan
from scoring.tournament.result import Booking
from scoring.tournament.round import Pairing, Round


@dataclass(frozen=True)
class Place:
    entrant: int
    place: int  # Shared by those who went out of a knockout together.


@dataclass(frozen=True)
class Source:
    """Another tournament, or a season, whose first places give entrants."""

    id: UUID
    places: int
    version: int  # Of its places, as they were then.
    taken: tuple[tuple[int, ...], ...]  # The people of each.


@dataclass(frozen=True)
class Planned:
    plan: Plan


@dataclass(frozen=True)
class Listed:
    """An entrant was entered, or now reads like this."""

    entrant: Entrant


@dataclass(frozen=True)
class Unlisted:
    entrant: int


@dataclass(frozen=True)
class SourcesChosen:
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class RollCalled:
    round: int  # The first of the evening.


@dataclass(frozen=True)
class Pooled:
    """These people, who entered singly, now wait for a partner."""

    people: tuple[int, ...]


@dataclass(frozen=True)
class Drafted:
    """A draw for the organiser's eyes. With no rounds, the draft was thrown away."""

    rounds: tuple[Round, ...]


@dataclass(frozen=True)
class Drawn:
    """A draw was published: one round, or all of a league's."""

    rounds: tuple[Round, ...]


@dataclass(frozen=True)
class Advanced:
    """Both sides of a slot in the bracket became known."""

    round: int
    slot: int
    pairing: Pairing


@dataclass(frozen=True)
class Undrawn:
    """These knockout matches were taken back, with whatever was played in them."""

    matches: tuple[UUID, ...]
    reason: int | None = None


@dataclass(frozen=True)
class LifeBought:
    entrant: int


@dataclass(frozen=True)
class LifeReturned:
    entrant: int


@dataclass(frozen=True)
class DrawWithdrawn:
    round: int  # This round and every later one.
    reason: int | None = None  # Every reason is a note's id.


@dataclass(frozen=True)
class Dropped:
    """An entrant who has played nothing was taken out of a schedule that is drawn all at once."""

    entrant: int


@dataclass(frozen=True)
class Refitted:
    """A league's fixtures that have not begun take the games that the plan has now."""

    matches: tuple[UUID, ...]


@dataclass(frozen=True)
class LineupKept:
    """These people play the rest of this match for an entrant, whoever sits in for later ones."""

    match: UUID
    entrant: int
    players: tuple[int, ...]


@dataclass(frozen=True)
class Moved:
    match: UUID
    table: int | None = None
    day: date | None = None


@dataclass(frozen=True)
class Booked:
    match: UUID
    leg: int
    booking: Booking
    reason: int | None = None


@dataclass(frozen=True)
class Forfeited:
    match: UUID
    absent: tuple[int, ...]  # With no sides, the forfeit was lifted.
    reason: int | None = None


@dataclass(frozen=True)
class Confirmed:
    match: UUID


@dataclass(frozen=True)
class Replaced:
    """A reversed result put other entrants into this place in the bracket."""

    match: UUID
    pairing: Pairing
    reason: int | None = None


@dataclass(frozen=True)
class Upheld:
    """A knockout match stands as drawn, although a result that led to it was reversed."""

    match: UUID
    reason: int | None = None


@dataclass(frozen=True)
class ClockSet:
    ends: datetime | None
    leg: int | None = None  # Where each game has a clock: the one that this is for.


@dataclass(frozen=True)
class TimeCalled:
    matches: tuple[UUID, ...]
    game_only: bool = False  # The match goes on with its next game.
    legs: tuple[int, ...] = ()  # Those that may be in play. With none, the one that is open.


@dataclass(frozen=True)
class TimeTakenBack:
    matches: tuple[UUID, ...]
    leg: int | None = None  # The game whose own call it was. None: the call on the whole match.


@dataclass(frozen=True)
class Finished:
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Reopened:
    """The final places were taken back."""


Event = (
    Planned
    | Listed
    | Unlisted
    | Pooled
    | SourcesChosen
    | RollCalled
    | Drafted
    | Drawn
    | Advanced
    | Undrawn
    | LifeBought
    | LifeReturned
    | DrawWithdrawn
    | Dropped
    | Refitted
    | LineupKept
    | Moved
    | Booked
    | Forfeited
    | Confirmed
    | Replaced
    | Upheld
    | ClockSet
    | TimeCalled
    | TimeTakenBack
    | Finished
    | Reopened
)
