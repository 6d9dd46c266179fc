"""Who the seats and sides are, for sentences about them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.store.games.store import StoredGame
from games.store.people.names import as_typed, short_names
from scoring.table import Seat, Side, Table


@dataclass(frozen=True)
class SeatNames:
    table: Table
    players: tuple[str, ...]
    """Full names, by seat."""
    seats: tuple[str, ...]
    """What each is called at the table."""
    reasons: Mapping[str, str] = field(default_factory=dict)
    """The text of reasons that the log holds only a reference for."""

    @classmethod
    def of(
        cls, table: Table, players: Sequence[str], reasons: Mapping[str, str] | None = None
    ) -> "SeatNames":
        return cls(table, tuple(players), tuple(as_typed(players)), reasons or {})

    @classmethod
    def at(
        cls, stored: StoredGame, players: Sequence[str], reasons: Mapping[str, str] | None = None
    ) -> "SeatNames":
        """A tournament calls its players by surname."""
        seats = short_names(players) if stored.tournament_id else as_typed(players)
        return cls(stored.game.table, tuple(players), tuple(seats), reasons or {})

    @property
    def sides(self) -> list[str]:
        return [self.side(side) for side in range(len(self.table.sides))]

    def seat(self, seat: Seat) -> str:
        return self.seats[seat]

    def side(self, side: Side) -> str:
        return " / ".join(self.seats[seat] for seat in self.table.sides[side])

    def size(self, side: Side) -> int:
        """How many players a side has, which its verb must agree with."""
        return len(self.table.sides[side])

    def reason(self, reason: str) -> str:
        return self.reasons.get(reason, reason)


def listed(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    *others, last = map(str, items)
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}
