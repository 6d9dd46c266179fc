"""The rest of the demo's season: three finished tournaments, and one that takes sign-ups."""

from decimal import Decimal
from uuid import UUID

from games.management.demo.members import Pair
from games.management.demo.staging import ONE_GAME, TRESSETTE, StagedTournament
from games.store.log import locks
from games.store.notices import notices, sign_ups
from games.store.tournaments import visibility
from games.store.tournaments.models import Season, Visibility
from scoring.rules import EVERY_PRESET
from scoring.tournament.plan import Format, Leg, MatchPlan, Plan

SET = MatchPlan((TRESSETTE, Leg(EVERY_PRESET["briscola"]), TRESSETTE), best_of=True)
SETS = MatchPlan((SET,) * 3, best_of=True)
MADE_UP_SIGN_UP = ("Lia Bassi", "Mino Ferraro")


def play_the_past(pairs: list[Pair], season: Season) -> UUID:
    """Gives the last tournament, which was played in sets."""
    for plan, field, weeks in (
        (Plan(Format.KNOCKOUT, ONE_GAME), pairs[:8], -15),
        (Plan(Format.ROUND_ROBIN, ONE_GAME), pairs[:8:2], -10),
        (Plan(Format.KNOCKOUT, SETS), pairs[:4], -5),
    ):
        tournament = StagedTournament(plan, field, season, weeks=weeks)
        tournament.finish(on_paper=plan.match is SETS)
    return tournament.id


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
