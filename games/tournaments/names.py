"""What entrants are called on pages and papers."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from games.people import notes
from games.people.names import names_of, short_names
from scoring.tournament.state import Tournament

BETWEEN_PARTNERS = " / "


@dataclass(frozen=True)
class EntrantName:
    players: tuple[str, ...]  # Full names.
    surnames: tuple[str, ...]  # Lengthened until nobody else in the tournament has the same.
    team: str | None

    def __str__(self) -> str:
        return self.team or self.short

    @property
    def short(self) -> str:
        return BETWEEN_PARTNERS.join(self.surnames)

    @property
    def full(self) -> str:
        return BETWEEN_PARTNERS.join(self.players)


class Names(dict[int, EntrantName]):
    """Each entrant's name, by its id."""

    @cached_property
    def fingerprint(self) -> str:
        return sha256(repr(self).encode()).hexdigest()

    def side(self, side: Iterable[int]) -> str:
        return BETWEEN_PARTNERS.join(str(self[entrant]) for entrant in side)

    def sides(self, sides: Iterable[Iterable[int]]) -> str:
        return " – ".join(map(self.side, sides))


def entrant_names(tournament: Tournament) -> Names:
    """At most two queries, however many entrants there are."""
    entrants = tournament.entrants.values()
    full = names_of(person for entrant in entrants for person in entrant.players)
    people = sorted(full)
    short = dict(zip(people, short_names(full[person] for person in people), strict=True))
    teams = notes.texts(entrant.team_name for entrant in entrants if entrant.team_name)
    return Names(
        {
            entrant.id: EntrantName(
                players=tuple(full[person] for person in entrant.players),
                surnames=tuple(short[person] for person in entrant.players),
                team=teams.get(entrant.team_name or 0),
            )
            for entrant in entrants
        }
    )
