"""The scorecard of a stored game."""

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.files.formats.grids import dotted
from games.files.scorecard.description import Scorecard, Source, describe
from games.reports.games.seen import SeenGame
from games.reports.tournaments.names import entrant_names
from games.store.games.models import GameRow
from games.store.tournaments.booking import BookedLeg, place_of
from games.store.tournaments.models import TournamentRow
from games.words import terms


def scorecard_of(reading: SeenGame, occasion: str | None = None) -> Scorecard:
    place = place_of(reading.stored) if reading.stored.tournament_id else None
    if occasion is None:
        occasion = _occasion(reading, place)
    source = Source(
        dotted(occasion, _day(reading)),
        reading.stored.head.hash,
        reading.is_partial,
        _teams(place) if place else (),
    )
    return describe(reading.game, reading.cast, reading.history, source)


def place_name(place: BookedLeg) -> str:
    """As in "Round 2 · Table 5 · Game 1"."""
    tournament, match, leg = place
    round = terms.round_name(tournament, match.round)
    return dotted(
        terms.THIRD_PLACE if match.pairing.third_place else round,
        match.table and _("Table %(table)d") % {"table": match.table},
        max(leg, len(match.plan.legs)) > 1 and _("Game %(number)d") % {"number": leg},
    )


def _teams(place: BookedLeg) -> tuple[str, ...]:
    """Each side as the tournament calls it, where its players' names would not say which it is."""
    tournament, match, leg = place
    names = entrant_names(tournament).at(match, leg)

    def has_a_name(entrant: int) -> bool:
        return bool(names[entrant].team) or names[entrant].players != names[entrant].as_stored

    return tuple(names.side(side) if any(map(has_a_name, side)) else "" for side in match.sides)


def _occasion(reading: SeenGame, place: BookedLeg | None) -> str:
    stored = reading.stored
    if stored.tournament_id is None:
        return ""
    row = TournamentRow.objects.select_related("name").get(pk=stored.tournament_id)
    return dotted(row, place_name(place) if place else _("No longer part of the tournament"))


def _day(reading: SeenGame) -> str:
    """That of the first entry: a league's games are made weeks before they are played."""
    began = reading.sent[0].at if reading.sent else None
    began = began or GameRow.objects.values_list("created", flat=True).get(pk=reading.stored.id)
    return date_format(timezone.localdate(began))
