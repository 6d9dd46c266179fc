"""Where the lot, and not the cards, has decided who goes on."""

from django.utils.translation import gettext as _

from games.reports.tournaments.names import Names
from scoring.tournament.formats.best_of_tables import parted_by_lot
from scoring.tournament.match import Match
from scoring.tournament.state import Tournament


def lot_remark(tournament: Tournament, match: Match, names: Names) -> str:
    """Empty unless players were level for a place at the next round's tables."""
    through, out = (
        ", ".join(str(names[entrant]) for entrant in level)
        for level in parted_by_lot(tournament, match)
    )
    line = _("Level: the lot puts %(through)s ahead of %(out)s.")
    return line % {"through": through, "out": out} if out else ""
