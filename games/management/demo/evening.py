"""The tournament in play: two rounds are over, and the third has a table in every state."""

from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from games.management.demo.members import Pair
from games.management.demo.staging import ONE_GAME, Entry, StagedTournament
from games.store.tournaments.models import Season
from scoring.tournament import clock
from scoring.tournament.plan import Format, Plan

PLAN = Plan(Format.SWISS, ONE_GAME, rounds=4, qualifiers=2, minutes=30)
MINUTES_LEFT = 18

HAND: Entry = {"type": "hand", "points": [7, 4]}
NAPOLETANA: Entry = {"type": "declaration", "seat": 1, "kind": "napoletana", "suit": "S"}
CLAIM: Entry = {"type": "claim", "seat": 0, "pile": {"aces": 4, "others": 9}}
# The second player does not follow coins, and plays one in the next trick.
REVOKE: tuple[Entry, ...] = (
    {"type": "trick", "cards": ["3D", "4C", "KD", "AD"]},
    {"type": "trick", "cards": ["2D", "4D", "5D", "6D"]},
)


def play(pairs: list[Pair], season: Season) -> UUID:
    """Table 1 is left untouched, for whoever tries the demo."""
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
    protest = {"type": "protest", "seat": 1, "reason": _("The last hand was miscounted.")}
    evening.record(protested, HAND, HAND, HAND, protest)
    evening.record(claimed, HAND, NAPOLETANA, HAND, CLAIM)
    evening.play_out(played_out)
    return evening.id
