"""What the organiser chooses before play: the format, the match, and how results are ranked."""

from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from enum import StrEnum, auto
from math import ceil

from scoring.tournament.match_plan import Length, MatchPlan

MOST_ENTRANTS = 512
MOST_IN_A_ROUND_ROBIN = 64
MOST_ROUNDS = 64
MOST_LEGS = 9  # In a set, and sets in a match.
MOST_TABLES = 512
MOST_LIVES = 3
WHOLE_KNOCKOUT = MOST_ENTRANTS  # As the number who are left, it reaches every round.
SEMI_FINALS = 4  # Likewise.
FIRST_YEAR, LAST_YEAR = 1900, 2999


class Format(StrEnum):
    ROUND_ROBIN = auto()
    KNOCKOUT = auto()
    SWISS = auto()
    GROUPS = auto()
    INDIVIDUAL = auto()


class SecondChance(StrEnum):
    """What a bracket offers those who lose their first match."""

    PLAY_OFF = auto()  # For the places that fill the bracket.
    CONSOLATION = auto()  # A bracket of their own.


class TieBreak(StrEnum):
    HEAD_TO_HEAD = auto()
    POINT_DIFFERENCE = auto()
    POINTS_SCORED = auto()
    BUCHHOLZ = auto()
    GAMES_WON = auto()
    LOT = auto()


USUAL_TIE_BREAKS = tuple(one for one in TieBreak if one is not TieBreak.GAMES_WON)


@dataclass(frozen=True)
class ScoreWorth:
    """The match points for a final score in games, or in sets where the match has them."""

    won: int
    lost: int
    points: int


@dataclass(frozen=True)
class Walkover:
    """What is booked for each game that a bye or a forfeit stands for."""

    winner: int
    loser: int


@dataclass(frozen=True)
class MatchPoints:
    win: int = 2
    draw: int = 1
    loss: int = 0
    bye: int = 2
    # Instead: a point for each leg won, and to the winner the legs that were not needed.
    by_legs: bool = False
    per_game: bool = False  # Instead: a point for each game won, and no more.
    by_score: tuple[ScoreWorth, ...] = ()  # Other scores earn a win, a draw or a loss.
    bye_score: Walkover | None = None  # None: the target to half the target.
    forfeit_score: Walkover | None = None


@dataclass(frozen=True)
class Session:
    """A day of play. It holds from its round until a later round has a session of its own."""

    day: date
    at: time | None = None
    round: int = 1  # Counted within the main stage, or within the knockout.
    group: int | None = None  # From 0. None: everybody.
    knockout: bool = False


@dataclass(frozen=True)
class Plan:
    format: Format
    match: MatchPlan
    entrant_size: int = 2  # 2 for pairs, 1 for singles and for the individual format.
    rounds: int = 4  # Swiss and individual.
    double: bool = False  # Round robin and groups: everyone meets twice.
    first_day: date | None = None  # A round robin with a first day is a league.
    days_between: int = 7
    group_size: int = 4
    qualifiers: int = 0  # Who goes on to a knockout: from each group, or from the whole field.
    seeded: bool = False
    third_place: bool = False
    table_size: int = 4  # Ciapanò: three to five, each alone.
    tables: int | None = None  # None: as many as are needed.
    minutes: int | None = None  # The round's clock.
    points: MatchPoints = MatchPoints()
    tie_breaks: tuple[TieBreak, ...] = USUAL_TIE_BREAKS
    clock_each_game: bool = False  # The minutes are for each game, not for the round.
    pairs_by_lot: bool = False  # Players enter singly.
    rounds_an_evening: int | None = None  # Swiss and individual: a league of evenings.
    schedule: tuple[Session, ...] = ()
    by_total_points: bool = False  # Places go by the points scored, not by match points.
    rounds_dropped: int = 0  # Each entrant's worst.
    clubmates_apart: bool = False
    club_table: bool = False
    counted_for_a_club: int | None = None  # Its best entrants. None: all.
    lives: int = 1  # How many losses put an entrant out of a knockout.
    second_chance: SecondChance | None = None
    afresh: bool = False  # The knockout has no bracket: each round has a draw.
    single_final: bool = False  # The last two play once, whatever lives they have.
    buy_back_until: int | None = None  # Whoever goes out by this round may buy one more life.
    lengths: tuple[Length, ...] = ()

    def match_with(self, left: int) -> MatchPlan:
        """The match of a knockout's round that so many are left in."""
        match = self.match
        for length in sorted(self.lengths, key=lambda one: -one.left):
            if left <= length.left:
                match = length.applied_to(match)
        return match

    def day_of(self, round: int) -> date | None:
        """The day of a league's round."""
        if self.first_day is None:
            return None
        return self.first_day + timedelta(days=self.days_between * (round - 1))

    def rounds_overrun(self, round: int, today: date) -> int:
        """By how many of its days a league must put off a round that would be in the past."""
        day = self.day_of(round)
        return ceil((today - day).days / self.days_between) if day and day < today else 0

    def undated(self) -> "Plan":
        """For another occasion. A league keeps a first day, which is what makes it one."""
        return replace(self, schedule=())

    @property
    def tie_break_order(self) -> tuple[TieBreak, ...]:
        """The organiser's, and then the lot, unless it is among them."""
        return tuple(dict.fromkeys((*self.tie_breaks, TieBreak.LOT)))

    @property
    def lowest_leads(self) -> bool:
        return self.by_total_points and self.match.lowest_wins

    @property
    def lists_its_rounds(self) -> bool:
        """Whether wins and losses alone do not explain an entrant's points."""
        return self.by_total_points or self.rounds_dropped > 0

    @property
    def is_league(self) -> bool:
        return self.first_day is not None

    @property
    def groups_play_apart(self) -> bool:
        """Groups have days of their own, so all of their rounds are drawn at once."""
        own_days = any(session.group is not None for session in self.schedule)
        return own_days and self.format is Format.GROUPS

    @property
    def is_drawn_at_once(self) -> bool:
        """The main stage's rounds are all published together, and played in any order."""
        return self.is_league or self.groups_play_apart

    @property
    def all_play_all(self) -> bool:
        return self.format in (Format.ROUND_ROBIN, Format.GROUPS)

    @property
    def has_knockout(self) -> bool:
        return self.format is Format.KNOCKOUT or self.qualifiers > 0

    @property
    def knocks_out_by_tables(self) -> bool:
        """The best of each table go on, so there is no bracket."""
        return self.format is Format.KNOCKOUT and self.match.each_alone

    @property
    def knocks_out_by_matches(self) -> bool:
        return self.has_knockout and not self.knocks_out_by_tables

    @property
    def is_drawn_afresh(self) -> bool:
        """A bracket has no room for a third life, or a bought one."""
        needs_draws = self.afresh or self.lives > 2 or self.buy_back_until is not None
        return self.knocks_out_by_matches and needs_draws

    @property
    def has_bracket(self) -> bool:
        return self.knocks_out_by_matches and not self.is_drawn_afresh

    @property
    def plays_for_third(self) -> bool:
        """With more lives, the order of going out settles third place."""
        return self.third_place and self.knocks_out_by_matches and self.lives == 1

    @property
    def changes_partners(self) -> bool:
        return self.format is Format.INDIVIDUAL and not self.match.each_alone

    @property
    def needs_fours(self) -> bool:
        """Whether an individual tournament's game is for exactly four."""
        return not (self.match.each_alone and self.match.lowest_wins)

    @property
    def least_entrants(self) -> int:
        if self.format is not Format.INDIVIDUAL and not self.knocks_out_by_tables:
            return 2
        return 4 if self.needs_fours else 3

    @property
    def opponents_in_a_match(self) -> int:
        if self.changes_partners:
            return 2
        if self.match.each_alone:
            return (4 if self.needs_fours else self.table_size) - 1
        return 1

    @property
    def most_entrants(self) -> int:
        return MOST_IN_A_ROUND_ROBIN if self.format is Format.ROUND_ROBIN else MOST_ENTRANTS
