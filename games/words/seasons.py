"""How a season is counted, in sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.store.tournaments.models import Season


def how_it_counts(season: Season) -> list[str]:
    lines = [_("Last place earns one point, and each place above it one more.")]
    if season.points:
        scale = _("Points from first place down: %(points)s. Each later place earns %(last)d.")
        lines = [scale % {"points": scale_of(season), "last": season.points[-1]}]
    if best := season.best:
        counted = ngettext(
            "Each player's best %(best)s result counts.",
            "Each player's best %(best)s results count.",
            best,
        )
        lines.append(counted % {"best": best})
    if least := season.least:
        needed = ngettext(
            "A player needs %(least)d tournament to have a place.",
            "A player needs %(least)d tournaments to have a place.",
            least,
        )
        lines.append(needed % {"least": least})
    return lines


def scale_of(season: Season) -> str:
    return ", ".join(map(str, season.points))
