"""The club's tournaments, for the home page."""

from django import template
from django.utils import timezone

from games.reports.tournaments.listing import listed
from games.store.tournaments.models import TournamentRow

register = template.Library()

MOST_RUNNING = 6
MOST_PAST = 3


@register.inclusion_tag("hall/parts/on_home.html")
def club_tournaments() -> dict[str, object]:
    rows = TournamentRow.objects.public().select_related("name")
    running, past = rows.filter(finished=False), rows.filter(finished=True)
    return {"tournaments": listed([*running[:MOST_RUNNING], *past[:MOST_PAST]])}


@register.simple_tag
def tournament_in_play() -> TournamentRow | None:
    """Today's, once it is drawn: whoever opens the home page then has probably come for it."""
    return (
        TournamentRow.objects.public()
        .filter(finished=False, day=timezone.localdate(), rounds__gt=0)
        .first()
    )
