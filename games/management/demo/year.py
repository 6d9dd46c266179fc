"""The rest of the demo's year: finished tournaments, and one that takes sign-ups."""

from datetime import timedelta
from decimal import Decimal
from uuid import UUID

from django.utils import timezone

from games.management.demo.members import Pair
from games.management.demo.staging import ONE_GAME, TRESSETTE, StagedTournament, organiser, title
from games.store.log import locks
from games.store.notices import notices, sign_ups
from games.store.tournaments import past, visibility
from games.store.tournaments.models import Season, Visibility
from scoring.rules import EVERY_PRESET
from scoring.tournament.entrants import Newcomer
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, Plan

SET = MatchPlan((TRESSETTE, Leg(EVERY_PRESET["briscola"]), TRESSETTE), best_of=True)
SETS = MatchPlan((SET,) * 3, best_of=True)
BY_POINTS = Plan(Format.SWISS, ONE_GAME, rounds=2, by_total_points=True, club_table=True)
MADE_UP_SIGN_UP = ("Lia Bassi", "Mino Ferraro")


def play_the_past(pairs: list[Pair], season: Season) -> UUID:
    """Gives the last tournament, which was ranked by total points and has a table of clubs."""
    for plan, field, weeks in (
        (Plan(Format.KNOCKOUT, SETS), pairs[:4], -15),
        (Plan(Format.ROUND_ROBIN, ONE_GAME), pairs[:8:2], -10),
        (BY_POINTS, pairs[:8], -5),
    ):
        tournament = StagedTournament(plan, field, season, weeks=weeks)
        tournament.finish(on_paper=plan.match is SETS)
    return tournament.id


def add_last_years(pairs: list[Pair]) -> None:
    """Only its places are known."""
    day = timezone.localdate() - timedelta(weeks=53)
    places = [(Newcomer(pair), place) for pair, place in zip(pairs, (1, 2, 3, 3), strict=False)]
    heading = past.Heading(title(str(day.year)), day, season=None)
    past.add(heading, 2, places, actor=organiser().actor)


def announce(pairs: list[Pair], season: Season) -> UUID:
    coming = StagedTournament(Plan(Format.SWISS, ONE_GAME), pairs[:5], season, weeks=5).id
    with locks.writing(coming):
        notices.change(
            coming,
            place="Bar Sport",
            times="20:30",
            fee=Decimal(10),
            prizes="50%\n30%\n20%",
            most=16,
            takes_sign_ups=True,
        )
        visibility.change(coming, Visibility.PUBLIC)
        sign_ups.take(coming, MADE_UP_SIGN_UP, team="", contact="000 000 0000")
    return coming
