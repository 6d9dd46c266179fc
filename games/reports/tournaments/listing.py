"""The club's tournaments as lines of a list, drawn from their rows alone."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.reports.tournaments.names import BETWEEN_PARTNERS
from games.store.people.names import names_of
from games.store.tournaments.models import TournamentRow
from games.words import terms
from scoring.tournament.plan import Format


class ListedTournament(NamedTuple):
    row: TournamentRow
    format: str
    winners: str


def listed(rows: Iterable[TournamentRow]) -> list[ListedTournament]:
    winners = {row: _winners(row) for row in rows}
    names = names_of(person for people in winners.values() for person in people)
    return [
        ListedTournament(
            row,
            _("Final places only")
            if row.has_only_places
            else str(terms.FORMATS[Format(row.format)]),
            BETWEEN_PARTNERS.join(names[person] for person in people),
        )
        for row, people in winners.items()
    ]


def _winners(row: TournamentRow) -> list[int]:
    """Nobody, if first place is shared."""
    first = [people for people, place in row.finishers if place == 1]
    return first[0] if len(first) == 1 else []
