"""Plays the demo's tournaments and games by the roads that real ones take."""

from datetime import timedelta
from random import Random
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.management.demo.members import Pair
from games.store import recording, typed_results
from games.store.access import keys
from games.store.access.roles import Holder, Role
from games.store.games import store as games
from games.store.tournaments import clubs, legs, store
from games.store.tournaments.models import Season
from scoring.rules import HouseRules
from scoring.tournament import draws, entrants, progress, results
from scoring.tournament.entrants import Newcomer
from scoring.tournament.match import Match
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Plan

Entry = dict[str, Any]

TRESSETTE = Leg(HouseRules())
ONE_GAME = MatchPlan((TRESSETTE,))


class StagedTournament:
    def __init__(
        self, plan: Plan, pairs: list[Pair], season: Season, *, weeks: int = 0, detail: str = ""
    ) -> None:
        """It is held so many `weeks` from today. No two of one day may share a format."""
        self.rng = Random(f"{weeks} {plan.format}")  # Match ids come from it.
        self.desk = organiser()
        day = timezone.localdate() + timedelta(weeks=weeks)
        name = title(detail or (date_format(day, "F") if weeks else ""))
        self.id = store.create(name, plan, actor=self.desk.actor, day=day, season=season).id
        self.act(lambda now: entrants.enter(now, map(Newcomer, pairs), self.rng, present=weeks < 1))

    def act(self, decide: store.Decision) -> None:
        store.act(self.id, decide, actor=self.desk.actor)

    def draw(self) -> list[Match]:
        self.act(lambda now: draws.draft(now, now.next_round, self.rng))
        self.act(lambda now: draws.publish(now, now.next_round))
        now = store.load(self.id)
        return now.matches_in(now.rounds[-1])

    def record(self, match: Match, *entries: Entry) -> None:
        record(legs.game_ids(store.load(self.id), match)[1], match.id, *entries)

    def play_out(self, match: Match) -> None:
        """Hand by hand, as a table's phone would."""
        while self._open_leg(match):
            points = self.rng.randint(2, 9)
            self.record(match, {"type": "hand", "points": [points, 11 - points]})
        self.act(lambda now: results.confirm(now, match.id))

    def type_in(self, match: Match) -> None:
        """Game by game, as the desk would from paper."""
        while leg := self._open_leg(match):
            target = match.plan.leg(leg).target
            points = [target, self.rng.randrange(target // 2, target)]
            self.rng.shuffle(points)
            typed_results.enter_score(match.id, leg, points, self.desk)

    def name_winner(self, match: Match) -> None:
        """With one tap at the desk, and no score."""
        typed_results.name_winner(match.id, 1, self.rng.randrange(2), self.desk)

    def finish(self, *, on_paper: bool) -> None:
        play = self.type_in if on_paper else self.play_out
        while progress.next_stage(store.load(self.id)):
            self.draw()
            while unfinished := store.load(self.id).unfinished:
                play(unfinished[0])
        self.act(lambda now: clubs.fix_for_good(now) + progress.finish(now))

    def _open_leg(self, match: Match) -> int | None:
        return store.load(self.id).match(match.id).open_leg


def title(detail: str) -> str:
    return ", ".join(filter(None, [_("Demo: made-up players"), detail]))


def record(game_id: UUID, scope: UUID | str, *entries: Entry) -> None:
    table = _holder(scope, Role.TABLE)
    for entry in entries:
        after = games.load(game_id).game.version
        recording.record(game_id, entry, client_id=str(uuid4()), after=after, holder=table)


def organiser() -> Holder:
    return _holder(keys.CLUB, Role.ORGANISER)


def _holder(scope: UUID | str, role: Role) -> Holder:
    return keys.holder(keys.mint(scope, role), scope)
