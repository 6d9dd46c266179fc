"""The desk's list of sign-ups, kept live."""

from uuid import UUID

from django.template.loader import render_to_string

from games.pages.common.feed import Feed
from games.pages.desk.desk import Desk
from games.pages.desk.evening.feeds import REFRESH_SECONDS, at_the_desk
from games.pages.sign_up.desk_views import listing


def _snapshot(tournament_id: UUID, _audience: str) -> str:
    return render_to_string("sign_up/parts/list.html", listing(Desk.of(tournament_id)))


# The deadline sends no news of itself.
SIGN_UPS = Feed(at_the_desk, _snapshot, interval=1, refresh=REFRESH_SECONDS)
