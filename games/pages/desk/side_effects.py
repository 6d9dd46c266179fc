"""What a decision would do to other entrants' matches, to be shown before it is taken."""

from collections.abc import Iterator

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.pages.desk.desk import Desk
from scoring.tournament.events import Event
from scoring.tournament.evolve import replay
from scoring.tournament.match import Match
from scoring.tournament.state import Tournament


def of(desk: Desk, events: list[Event], *, besides: int | None = None) -> list[str]:
    """A line for each published match that would go or move, but for those of one entrant."""
    return [
        f"{desk.names.of_match(match)}: {change}"
        for match, change in _changes(desk.tournament, replay(desk.tournament, events))
        if besides not in match.pairing.entrants
    ]


def _changes(before: Tournament, after: Tournament) -> Iterator[tuple[Match, str]]:
    for round in before.rounds:
        for match in before.matches_in(round):
            now = after.matches.get(match.id)
            if now is None:
                yield match, _("cancelled")
            elif now.pairing.day and now.pairing.day != match.pairing.day:
                yield match, _("moves to %(day)s") % {"day": date_format(now.pairing.day)}
            elif now.table and now.table != match.table:
                yield match, _("moves to table %(table)d") % {"table": now.table}
