"""What a paper is made from."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.formats import date_format

from games.files.formats.grids import dotted
from games.reports.tournaments.board import Board
from games.store.people import memberships
from games.store.people.memberships import Membership
from games.words import terms
from scoring.tournament.match import Match
from scoring.tournament.round import Round
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class PaperContext:
    board: Board
    round: Round | None
    """None before the first draw."""
    address: str
    """Where phones reach this installation."""
    has_card_numbers: bool = False
    """They are for the organiser alone."""

    @property
    def tournament(self) -> Tournament:
        return self.board.tournament

    @cached_property
    def memberships(self) -> dict[int, Membership]:
        known = memberships.of(self.board.names.people)
        if self.has_card_numbers:
            return known
        return {person: Membership(one.club) for person, one in known.items()}

    @property
    def occasion(self) -> str:
        plan = self.tournament.plan
        is_dated = not (plan.is_league or plan.schedule or plan.rounds_an_evening)
        return dotted(self.board.title, is_dated and date_format(self.board.row.day))

    @property
    def round_name(self) -> str:
        return terms.round_name(self.tournament, self.round.number) if self.round else ""

    @property
    def matches(self) -> list[Match]:
        return self.tournament.matches_in(self.round) if self.round else []

    @property
    def all_matches(self) -> list[Match]:
        tournament = self.tournament
        return [match for round in tournament.rounds for match in tournament.matches_in(round)]
