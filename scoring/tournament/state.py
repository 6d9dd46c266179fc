"""A tournament as it stands, and the ways to look things up in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from scoring.tournament.entrant import Entrant
from scoring.tournament.events import Place, Source
from scoring.tournament.layout import Layout, Position, lay_out
from scoring.tournament.match import Match
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import SEMI_FINALS, Plan
from scoring.tournament.round import Round, Stage


class Berth(NamedTuple):
    """Whom a line of the bracket is for: a place among one group's qualifiers, both from 0."""

    group: int
    place: int


@dataclass(frozen=True)
class Tournament:
    plan: Plan
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    last_entrant_id: int = 0
    rounds: tuple[Round, ...] = ()  # Published. Round n is rounds[n - 1].
    matches: Mapping[UUID, Match] = field(default_factory=dict)  # Byes too.
    draws: tuple[int, ...] = ()  # The first round of each published draw.
    draft: tuple[Round, ...] = ()
    draft_is_outdated: bool = False  # Something that it rests on has changed since.
    seated: Mapping[int, tuple[UUID, ...]] = field(default_factory=dict)  # Each table's matches.
    clock_ends: datetime | None = None
    clock_leg: int | None = None  # The game that the clock runs for, where each has its own.
    singles: tuple[int, ...] = ()  # People who wait for a partner to be drawn.
    sources: tuple[Source, ...] = ()
    roll_called_for: int | None = None  # The first round of the last evening that had a roll call.
    arrived: frozenset[int] = frozenset()  # Who has checked in since the last round ended.
    places: tuple[Place, ...] = ()  # Set while the tournament is finished.
    berths: tuple[tuple[Berth, ...], ...] = ()  # For each match that opens the knockout.
    opening: tuple[bool, ...] = ()  # Whether each of those was drawn as a match, or as a bye.
    advances: int = 0  # How many slots have been filled. It makes each match's id a new one.
    bought_a_life: Mapping[int, int] = field(default_factory=dict)  # After a loss in this round.
    # By round, where each is drawn afresh: who had a life, and was not there for the draw.
    stayed_away: Mapping[int, frozenset[int]] = field(default_factory=dict)
    off_clock: frozenset[UUID] = frozenset()  # Matches that sat down while the clock ran.
    was_drawn: bool = False  # Even if every draw has been withdrawn since.
    stood_down: frozenset[int] = frozenset()  # People whom a substitute replaced after a draw.
    # How each entrant read before a substitution or its removal, earliest first.
    earlier_listings: Mapping[int, tuple[Entrant, ...]] = field(default_factory=dict)

    @property
    def is_finished(self) -> bool:
        return bool(self.places)

    @property
    def winner(self) -> int | None:
        """Nobody has won a tournament whose first place is shared."""
        first = [place.entrant for place in self.places if place.place == 1]
        return first[0] if len(first) == 1 else None

    @property
    def next_round(self) -> int:
        return len(self.rounds) + 1

    @cached_property
    def present(self) -> list[int]:
        """Who can be drawn, by lot, so that the order of entry never matters."""
        by_lot = sorted(self.entrants.values(), key=lambda entrant: entrant.lot)
        return [entrant.id for entrant in by_lot if entrant.is_present]

    @cached_property
    def drawn(self) -> set[int]:
        """Who has been in a published draw."""
        return {entrant for round in self.rounds for entrant in (*round.entrants, *round.resting)}

    @property
    def groups(self) -> tuple[tuple[int, ...], ...]:
        """A round robin's one group, or the groups; empty in other formats and before the draw."""
        main = self.rounds_of(Stage.MAIN)
        return main[-1].groups if main else ()

    @cached_property
    def unfinished(self) -> list[Match]:
        """The matches that do not count yet, earliest first."""
        matches = (self.matches[pairing.id] for round in self.rounds for pairing in round.pairings)
        return [match for match in matches if not match.is_finished]

    @cached_property
    def layout(self) -> Layout:
        """The bracket's whole shape. It has no columns until a bracket is drawn."""
        rounds = self.rounds_of(Stage.KNOCKOUT)
        if not rounds or not self.plan.has_bracket:
            return Layout(())
        return lay_out(self.plan, rounds[0].number, self.opening)

    @cached_property
    def by_position(self) -> dict[Position, Match]:
        return {one.position: one for one in self.matches.values() if one.stage is Stage.KNOCKOUT}

    def match_plan(self, round: Round, slot: int) -> MatchPlan:
        """What the plan asks now of a match in a published round."""
        if round.stage is Stage.MAIN or not self.plan.lengths:
            return self.plan.match
        if self.plan.has_bracket:
            return self.plan.match_with(self.layout.column(round.number).length_at(slot))
        if round.pairings[slot].third_place:
            return self.plan.match_with(SEMI_FINALS)
        return self.plan.match_with(2 * sum(not one.third_place for one in round.pairings))

    def rounds_of(self, stage: Stage) -> list[Round]:
        return [round for round in self.rounds if round.stage is stage]

    def entrant(self, entrant_id: int) -> Entrant:
        if entrant_id not in self.entrants:
            raise Objection(Ground.UNKNOWN_ENTRANT)
        return self.entrants[entrant_id]

    def match(self, match_id: UUID) -> Match:
        if match_id not in self.matches:
            raise Objection(Ground.UNKNOWN_MATCH)
        return self.matches[match_id]

    def matches_in(self, round: Round) -> list[Match]:
        """The round's matches without its byes, by table, with those that wait for one last."""
        matches = [self.matches[pairing.id] for pairing in round.contests]
        return sorted(matches, key=lambda match: (match.table is None, match.table))

    def matches_of(self, entrant_id: int) -> list[Match]:
        """An entrant's matches and byes, earliest first."""
        return self._matches_by_entrant.get(entrant_id, [])

    def match_at(self, table: int) -> Match | None:
        """The match now at a table: the last to have sat down there."""
        for match_id in reversed(self.seated.get(table, ())):
            match = self.matches.get(match_id)
            if match is not None and match.table == table:
                return match
        return None

    def protest_is_open(self, match: Match) -> bool:
        """A result can be protested until the next draw, or the tournament's end. In a bracket,
        it is until either side has begun its next match."""
        return not self.is_finished and (not match.is_finished or match.closed_by is None)

    @cached_property
    def _matches_by_entrant(self) -> dict[int, list[Match]]:
        matches: dict[int, list[Match]] = {}
        for round in self.rounds:
            for pairing in round.pairings:
                for entrant in pairing.entrants:
                    matches.setdefault(entrant, []).append(self.matches[pairing.id])
        return matches
