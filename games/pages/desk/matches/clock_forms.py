"""Starting the clock, calling time, and taking that back."""

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.pages.desk.matches.match_forms import MatchForm
from games.pages.desk.setup.plan_forms import number
from games.store import typed_results
from games.store.access.roles import Holder
from scoring.tournament import clock
from scoring.tournament.events import Event
from scoring.tournament.match import Match
from scoring.tournament.planning import MOST_MINUTES
from scoring.tournament.state import Tournament


class ClockForm(DecisionForm):
    def rests_on(self, desk: Desk) -> list[Fact]:
        return preconditions.clock(desk)


class StartClockForm(ClockForm):
    action = "start_clock"
    minutes = number(_("Minutes"), 1, MOST_MINUTES)

    def decide(self, tournament: Tournament) -> list[Event]:
        return clock.start(tournament, timezone.now(), self.cleaned_data["minutes"])


class StopClockForm(ClockForm):
    action = "stop_clock"

    def is_needless(self, tournament: Tournament) -> bool:
        return tournament.clock_ends is None

    def decide(self, tournament: Tournament) -> list[Event]:
        return clock.stop(tournament)


class CallTimeForm(ClockForm):
    action = "call_time"

    def decide(self, tournament: Tournament) -> list[Event]:
        return clock.call_time(tournament)


class TakeBackTimeForm(ClockForm):
    action = "take_back_time"

    def carry_out(self, holder: Holder) -> None:
        typed_results.take_back_time(self.desk.id, clock.take_back, holder)


class MatchTimeForm(MatchForm):
    def about(self, desk: Desk, match: Match) -> list[Fact]:
        return [*preconditions.result(desk, match), *preconditions.call_of_time(match)]


class PlayOnForm(MatchTimeForm):
    action = "play_on"

    def carry_out(self, holder: Holder) -> None:
        match_id = self.match.id
        typed_results.take_back_time(self.desk.id, lambda now: clock.play_on(now, match_id), holder)


class EndedByTimeForm(MatchTimeForm):
    """For a sheet that was typed a game at a time, whose last score does not show the call."""

    action = "ended_by_time"

    @property
    def is_offered(self) -> bool:
        match = self.match
        follows_a_result = max(match.course.decided, default=0) in match.last_legs
        return follows_a_result and clock.awaits_its_sheet(match)

    def decide(self, tournament: Tournament) -> list[Event]:
        if not self.is_offered:
            return []
        return clock.end_with(tournament, self.match.id, max(self.match.course.decided))
