"""Fills an empty database with all that the demo shows."""

from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from games.management.demo import evening, friends, members, year
from games.store.access import club
from games.store.games.store import StoredGame
from games.store.tournaments import seasons


class DemoClub(NamedTuple):
    season: int
    by_points: UUID
    in_play: UUID
    knockout: UUID
    announced: UUID
    friendly: StoredGame


def fill() -> DemoClub:
    club.change(name=_("Demo: made-up players"))
    pairs, guests = members.enrol(members.MADE_UP_PAIRS), members.enrol(members.MADE_UP_GUESTS)
    season = seasons.create(_("Demo season"))
    year.add_last_years(pairs)
    return DemoClub(
        season.pk,
        by_points=year.play_the_past(pairs, season),
        knockout=evening.play_a_knockout(guests, season),
        in_play=evening.play(pairs, season),
        announced=year.announce(pairs, season),
        friendly=friends.play(),
    )
