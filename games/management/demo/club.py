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
    in_sets: UUID
    in_play: UUID
    announced: UUID
    friendly: StoredGame


def fill() -> DemoClub:
    club.change(name=_("Demo: made-up players"))
    pairs, season = members.enrol(), seasons.create(_("Demo season"))
    return DemoClub(
        season.pk,
        in_sets=year.play_the_past(pairs, season),
        in_play=evening.play(pairs, season),
        announced=year.announce(pairs, season),
        friendly=friends.play(),
    )
