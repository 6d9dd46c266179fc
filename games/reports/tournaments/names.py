"""What entrants are called on pages and papers."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from games.store.people import notes
from games.store.people.names import names_of, short_names
from games.store.people.text import fold
from games.store.tournaments import clubs
from scoring.tournament.lineup import players_in, players_of
from scoring.tournament.match import Match
from scoring.tournament.round import Round
from scoring.tournament.state import Tournament

BETWEEN_PARTNERS = " / "


class PersonName(NamedTuple):
    full: str  # Numbered where several are the same.
    surname: str
    stored: str


@dataclass(frozen=True)
class EntrantName:
    players: tuple[str, ...]  # Full names.
    surnames: tuple[str, ...]  # Lengthened until nobody else in the tournament has the same.
    team: str | None
    as_stored: tuple[str, ...]  # Full names without their numbers, for programs.
    shares_team_name: bool = False
    reserve: str = ""

    def __str__(self) -> str:
        if self.shares_team_name:
            return f"{self.team} ({self.short})"
        return self.team or self.short

    @property
    def short(self) -> str:
        return BETWEEN_PARTNERS.join(self.surnames)

    @property
    def full(self) -> str:
        return BETWEEN_PARTNERS.join(self.players)


class Names(dict[int, EntrantName]):
    """Each entrant's name, by its id."""

    def __init__(
        self,
        names: Mapping[int, EntrantName],
        tournament: Tournament,
        people: Mapping[int, PersonName],
    ) -> None:
        super().__init__(names)
        self._tournament = tournament
        self.people = people  # Also reserves, singles, and those who gave way to a substitute.

    @cached_property
    def clubs(self) -> dict[int, str]:
        """The club that each entrant scores for, where clubs have a table."""
        return clubs.represented(self._tournament) if self._tournament.plan.club_table else {}

    @cached_property
    def fingerprint(self) -> str:
        return sha256(repr((self, self.people, self.clubs)).encode()).hexdigest()

    def at(self, match: Match, leg: int | None = None) -> "Names":
        """The match's entrants, called after those who played it, or that leg of it."""
        tournament = self._tournament

        def name(entrant: int) -> EntrantName:
            if leg is None:
                played = players_of(tournament, match, entrant)
            else:
                played = players_in(tournament, match, leg, entrant)
            players, surnames, stored = zip(
                *(self.people[person] for person in played), strict=True
            )
            return replace(self[entrant], players=players, surnames=surnames, as_stored=stored)

        if not tournament.stood_down:
            return self
        return Names({one: name(one) for one in match.pairing.entrants}, tournament, self.people)

    def of_match(self, match: Match) -> str:
        return self.at(match).sides(match.sides)

    def of_sides(self, match: Match) -> list[str]:
        return list(map(self.at(match).side, match.sides))

    def byes(self, round: Round) -> list[str]:
        byes = (pairing for pairing in round.pairings if len(pairing.sides) == 1)
        return [self.of_match(self._tournament.matches[pairing.id]) for pairing in byes]

    def side(self, side: Iterable[int]) -> str:
        return BETWEEN_PARTNERS.join(str(self[entrant]) for entrant in side)

    def sides(self, sides: Iterable[Iterable[int]]) -> str:
        return " – ".join(map(self.side, sides))


def entrant_names(tournament: Tournament) -> Names:
    """At most two queries, however many entrants there are."""
    entrants = tournament.entrants.values()
    playing = {person for entrant in entrants for person in entrant.people}
    people = _people(playing.union(tournament.stood_down, tournament.singles))
    teams = notes.texts(entrant.team_name for entrant in entrants if entrant.team_name)
    names = {}
    for entrant in entrants:
        players, surnames, stored = zip(*(people[one] for one in entrant.players), strict=True)
        team = teams.get(entrant.team_name or 0)
        reserve = people[entrant.reserve].full if entrant.reserve else ""
        names[entrant.id] = EntrantName(players, surnames, team, stored, reserve=reserve)
    uses = Counter(fold(str(name)) for name in names.values())
    for entrant_id, name in names.items():
        if name.team and uses[fold(name.team)] > 1:
            names[entrant_id] = replace(name, shares_team_name=True)
    return Names(names, tournament, people)


def _people(ids: Iterable[int]) -> dict[int, PersonName]:
    stored = dict(sorted(names_of(ids).items()))
    uses = Counter(map(fold, stored.values()))
    return {
        person: PersonName(short if uses[fold(name)] > 1 else name, short, name)
        for (person, name), short in zip(stored.items(), short_names(stored.values()), strict=True)
    }
