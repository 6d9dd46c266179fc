"""The notice and its sign-ups, for the pages that lead to them."""

from uuid import UUID

from django import template

from games.reports.tournaments.notice import Announcement
from games.store.notices import notices, sign_ups
from games.store.notices.models import Notice
from scoring.tournament.state import Tournament

register = template.Library()


@register.simple_tag
def written_notice(tournament_id: UUID) -> Announcement | None:
    is_written = Notice.objects.filter(pk=tournament_id).exists()
    return Announcement.of(tournament_id) if is_written else None


@register.simple_tag
def unanswered_sign_ups(tournament_id: UUID, tournament: Tournament) -> dict[str, int]:
    count = sign_ups.unanswered(tournament_id).count()
    with_a_place = count and min(count, sign_ups.free_places(notices.of(tournament_id), tournament))
    return {"with_a_place": with_a_place, "waiting": count - with_a_place}
