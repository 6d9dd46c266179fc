"""The two tournaments in play: a Swiss with a table in every state, and a knockout on paper."""

from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from games.management.demo.members import Pair
from games.management.demo.staging import ONE_GAME, Entry, StagedTournament
from games.store.tournaments.models import Season
from scoring.tournament import clock
from scoring.tournament.plan import Format, Plan, SecondChance

PLAN = Plan(Format.SWISS, ONE_GAME, rounds=4, qualifiers=2, minutes=30)
KNOCKOUT = Plan(Format.KNOCKOUT, ONE_GAME, second_chance=SecondChance.CONSOLATION)
MINUTES_LEFT = 18

HAND: Entry = {"type": "hand", "points": [7, 4]}
NAPOLETANA: Entry = {"type": "declaration", "seat": 1, "kind": "napoletana", "suit": "S"}
# A third short of the target, so that a recount that finds one more card changes the winner.
CLAIM: Entry = {"type": "claim", "seat": 0, "pile": {"aces": 4, "others": 8}}
# The second player does not follow coins, and plays one in the next trick.
REVOKE: tuple[Entry, ...] = (
    {"type": "trick", "cards": ["3D", "4C", "KD", "AD"]},
    {"type": "trick", "cards": ["2D", "4D", "5D", "6D"]},
)


def play(pairs: list[Pair], season: Season) -> UUID:
    """Two rounds are over. In the third, table 1 is left untouched, for whoever tries the demo."""
    evening = StagedTournament(PLAN, pairs, season)
    for _round in range(2):
        on_paper, *others = evening.draw()
        evening.type_in(on_paper)
        for match in others:
            evening.play_out(match)
    _untouched, playing, revoked, protested, claimed, played_out = evening.draw()
    evening.act(lambda now: clock.start(now, timezone.now(), MINUTES_LEFT))
    evening.record(playing, HAND, NAPOLETANA)
    evening.record(revoked, HAND, *REVOKE)
    evening.record(protested, HAND, HAND, HAND, _protest(1, _("The last hand was miscounted.")))
    evening.record(
        claimed, HAND, NAPOLETANA, HAND, CLAIM, _protest(0, _("The pile was miscounted."))
    )
    evening.play_out(played_out)
    return evening.id


def play_a_knockout(pairs: list[Pair], season: Season) -> UUID:
    """One quarter-final is still in play. A semi-final and a consolation match have sat down."""
    knockout = StagedTournament(KNOCKOUT, pairs, season, detail=_("Knockout"))
    *decided, _in_play = knockout.draw()
    for match in decided:
        knockout.name_winner(match)
    return knockout.id


def _protest(seat: int, reason: str) -> Entry:
    return {"type": "protest", "seat": seat, "reason": reason}
