"""A player's statistics in words, each figure with the hands that it rests on."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.words.house_rules import GAME_NAMES
from scoring.player_stats import GameKind, Stats


class Figure(NamedTuple):
    label: str
    value: str
    basis: str


class FigureTable(NamedTuple):
    title: str
    figures: list[Figure]


def kind_name(kind: GameKind) -> str:
    game = str(GAME_NAMES[kind.variant])
    if kind.sides == 2:
        return game
    return _("%(game)s for %(sides)d") % {"game": game, "sides": kind.sides}


def figures(stats: Stats) -> Iterator[Figure]:
    """Those that rest on at least one hand."""
    if hands := stats.counted_hands:
        average = number_format(f"{stats.points_a_hand:.1f}")
        yield Figure(_("Points a hand"), average, _basis(hands))
        yield Figure(_("Cappotti"), str(stats.cappotti), _basis(hands))
    if hands := stats.declaring_hands:
        yield Figure(_("Declarations"), str(stats.declarations), _basis(hands))
    if hands := stats.claiming_hands:
        yield Figure(_("Right claims"), str(stats.right_claims), _basis(hands))
        yield Figure(_("Wrong claims"), str(stats.wrong_claims), _basis(hands))


def _basis(hands: int) -> str:
    return ngettext("in %(count)d hand", "in %(count)d hands", hands) % {"count": hands}
