"""What the desk shows: the tables in play, what needs attention, and the next step."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import groupby, islice
from statistics import mode
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from games.pages.common import stale_forms
from games.pages.desk import preconditions
from games.pages.desk.desk import Desk
from games.pages.desk.entrants import life_forms, single_forms
from games.pages.desk.evening.finishing import Outlook
from games.pages.desk.matches.bracket_reversals import asked_about
from games.pages.desk.matches.tiles import Tile, tiles
from games.pages.desk.setup.summary import Summary, summarise
from games.reports.tournaments import days, lives, standings
from games.reports.tournaments.lots import lot_remark
from games.store.access import phones
from games.store.access.models import Key
from games.words import terms
from scoring.tournament import clock, evenings, progress
from scoring.tournament.entrant import Attendance
from scoring.tournament.match import Match, Status
from scoring.tournament.progress import NextStep
from scoring.tournament.round import Round, Stage


class Section(NamedTuple):
    title: str
    tiles: list[Tile]
    byes: list[str]
    resting: list[str]
    when: str = ""


@dataclass
class DeskOverview:
    desk: Desk

    def __post_init__(self) -> None:
        self.tournament = self.desk.tournament
        self.step = progress.next_step(self.desk.after_byes)

    @cached_property
    def round(self) -> Round | None:
        """The last round drawn; in a bracket, the earliest in play, or its final; in a league,
        that of most fixtures on its day of play."""
        tournament = self.tournament
        if self.day:
            due = (match.round for match in tournament.unfinished if match.pairing.day == self.day)
            return tournament.rounds[mode(due) - 1]
        if tournament.layout.columns and tournament.unfinished:
            return tournament.rounds[tournament.unfinished[0].round - 1]
        if tournament.layout.columns and tournament.winner:
            return tournament.rounds[tournament.matches_of(tournament.winner)[-1].round - 1]
        return tournament.rounds[-1] if tournament.rounds else None

    @cached_property
    def day(self) -> date | None:
        """Today if a league has fixtures left then, or its next day, or its most overdue."""
        days = {match.pairing.day for match in self.tournament.unfinished if match.pairing.day}
        today = timezone.localdate()
        return min((day for day in days if day >= today), default=min(days, default=None))

    @property
    def title(self) -> str:
        if self.group_days:
            return self._headline.title
        return terms.round_name(self.tournament, self.round.number) if self.round else ""

    @property
    def when(self) -> str:
        if self.group_days:
            return self._headline.when
        if self.day and self.tournament.plan.schedule:
            due = (match for match in self.tournament.unfinished if match.pairing.day == self.day)
            return days.of_match(self.tournament, next(due))
        return days.of_round(self.tournament, self.round) if self.round else ""

    @cached_property
    def group_days(self) -> list[days.GroupDay]:
        return days.of_groups(self.tournament)

    @cached_property
    def sections(self) -> list[Section]:
        """The round in full, and whatever is in play or due from any other."""
        if self.round is None:
            return []
        if self.group_days:
            drawn = iter(tiles(self.desk, [one for day in self.group_days for one in day.matches]))
            return [
                Section(day.title, list(islice(drawn, len(day.matches))), [], [], day.when)
                for day in self.group_days
            ]
        others = [
            match
            for match in self.tournament.unfinished
            if match.round != self.round.number and self._is_due(match)
        ]
        return sections(self.desk, self.round, others)

    @property
    def finished(self) -> int:
        return sum(tile.match.is_finished for tile in self._headline.tiles)

    @property
    def total(self) -> int:
        return len(self._headline.tiles)

    @cached_property
    def floor(self) -> list[Section]:
        """Each table once, and always in the same place, whatever round it is playing."""
        sections = self.sections
        if len(sections) > 1 and not (self.group_days or self.day):
            every = [replace(tile, names_its_round=True) for one in sections for tile in one.tiles]
            every.sort(key=lambda tile: (tile.match.table is None, tile.match.table))
            sections = [self._headline._replace(tiles=every)]
        return [
            section._replace(tiles=[tile for tile in section.tiles if not self._gave_way(tile)])
            for section in sections
        ]

    @property
    def earlier(self) -> list[Tile]:
        return [tile for section in self.sections for tile in section.tiles if self._gave_way(tile)]

    @property
    def takes_taps(self) -> bool:
        return any(tile.tap for section in self.sections for tile in section.tiles)

    @property
    def doubts(self) -> list[tuple[Match, str]]:
        return self._named(asked_about(self.tournament))

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.desk)

    @property
    def disputed(self) -> int:
        return sum(match.status is Status.DISPUTED for match in self.tournament.unfinished)

    @property
    def asking(self) -> list[tuple[Match, str]]:
        """The matches that a phone is waiting to be let into."""
        in_play = {str(match.id): match for match in self.tournament.unfinished}
        waiting = phones.at(in_play).filter(state=Key.State.WAITING)
        scopes = dict.fromkeys(waiting.values_list("scope", flat=True))
        return self._named([in_play[scope] for scope in scopes])

    @property
    def expected(self) -> int:
        entrants = self.tournament.entrants.values()
        return sum(entrant.attendance is Attendance.EXPECTED for entrant in entrants)

    @property
    def is_drawing(self) -> bool:
        return self.step in (NextStep.ENTER, NextStep.DRAW, NextStep.PUBLISH)

    @cached_property
    def singles(self) -> list[tuple[int, str]]:
        return [] if self.desk.entries_closed else single_forms.waiting(self.desk)

    @property
    def singles_etag(self) -> str:
        return stale_forms.etag(single_forms.in_the_hat(self.desk))

    @property
    def awaits_the_lot(self) -> bool:
        return self.is_drawing and len(self.singles) > 1

    @property
    def awaits_the_roll(self) -> bool:
        return not self.tournament.draft and evenings.awaits_the_roll(self.tournament)

    @property
    def to_come(self) -> list[tuple[str, str]]:
        return days.to_come(self.tournament)

    @property
    def next_title(self) -> str:
        return terms.round_name(self.tournament, self.tournament.next_round)

    @property
    def summary(self) -> Summary:
        return summarise(self.tournament.plan, len(self.tournament.present))

    @cached_property
    def next_is_knockout(self) -> bool:
        """After other rounds. Where there are none, a round needs only its number."""
        follows_others = bool(self.tournament.rounds_of(Stage.MAIN))
        return follows_others and progress.next_stage(self.desk.after_byes) is Stage.KNOCKOUT

    @cached_property
    def qualifiers_away(self) -> str:
        away = progress.qualifiers_away(self.tournament)
        return preconditions.qualifiers_away(self.desk, away).words if away else ""

    @property
    def lots(self) -> list[str]:
        if self.round is None or not self.tournament.plan.knocks_out_by_tables:
            return []
        matches = self.tournament.matches_in(self.round)
        return list(
            filter(None, (lot_remark(self.tournament, one, self.desk.names) for one in matches))
        )

    @cached_property
    def life_offers(self) -> list[life_forms.Offer]:
        return life_forms.offers(self.desk)

    @cached_property
    def still_in(self) -> list[tuple[str, list[str]]]:
        return lives.still_in(self.desk)

    @property
    def can_draw_anyway(self) -> bool:
        """Not across the end of an evening: the next is drawn among those who come to it."""
        each = self.tournament.plan.rounds_an_evening
        ends_an_evening = each is not None and len(self.tournament.rounds) % each == 0
        return progress.next_stage(self.tournament) is Stage.MAIN and not ends_an_evening

    @property
    def can_call_time(self) -> bool:
        return bool(clock.call_time(self.tournament))

    @property
    def clock_awaits_start(self) -> bool:
        return clock.awaits_start(self.tournament)

    @property
    def game_to_time(self) -> str:
        leg = clock.leg_to_time(self.tournament)
        return terms.leg_title(self.tournament.plan.match, leg) if leg else ""

    @property
    def podium(self) -> list[standings.Placed]:
        return [placed for placed in standings.final_places(self.desk) if placed.place <= 3]

    @property
    def draws_etag(self) -> str:
        return stale_forms.etag(preconditions.draws(self.desk.tournament))

    @property
    def next_draw_etag(self) -> str:
        return stale_forms.etag(preconditions.next_draw(self.desk))

    @property
    def clock_etag(self) -> str:
        return stale_forms.etag(preconditions.clock(self.desk))

    @property
    def _headline(self) -> Section:
        if self.group_days and all(day.is_played for day in self.group_days):
            every_tile = [tile for section in self.sections for tile in section.tiles]
            return Section(_("The groups have been played"), every_tile, [], [])
        return self.sections[0 if self.group_days or self.tournament.layout.columns else -1]

    def _is_due(self, match: Match) -> bool:
        day = match.pairing.day
        return match.has_begun or not day or not self.day or day <= self.day

    def _gave_way(self, tile: Tile) -> bool:
        """It is over, and another match has sat down at its table."""
        match = tile.match
        if self.day or match.table is None or not match.is_finished:
            return False
        return self.tournament.match_at(match.table) is not match

    def _named(self, matches: list[Match]) -> list[tuple[Match, str]]:
        return [(match, self.desk.names.of_match(match)) for match in matches]


def sections(desk: Desk, round: Round, others: list[Match]) -> list[Section]:
    """Matches from other rounds, by round, and this round in full. In a bracket it comes first."""
    tournament = desk.tournament
    matches = tournament.matches_in(round)
    drawn = tiles(desk, others + matches)
    strays = groupby(drawn[: len(others)], key=lambda tile: tile.match.round)
    own = Section(
        terms.round_name(tournament, round.number),
        drawn[len(others) :],
        desk.names.byes(round),
        [str(desk.names[entrant]) for entrant in round.resting],
    )
    rest = [Section(terms.round_name(tournament, n), list(some), [], []) for n, some in strays]
    return [own, *rest] if tournament.layout.columns else [*rest, own]
