"""The document of a season's table. A column for each tournament would not fit a phone."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats.grids import in_words
from games.files.sharing.share_document import ShareDocument, ShareItem, ShareLine, ShareSection
from games.store.tournaments import seasons
from games.store.tournaments.models import Season
from games.words.seasons import how_it_counts


def of_a_season(season: Season) -> ShareDocument:
    table, items = seasons.table(season), []
    for row in table.rows:
        line = ShareLine(table.names[row.person], [str(len(row.results)), in_words(row.total)])
        items.append(ShareItem(in_words(row.place), [line]))
    headings = [pgettext("how many tournaments", "Played"), _("Total")]
    section = ShareSection(items=items, headings=headings, notes=how_it_counts(season))
    return ShareDocument(_("Season table"), str(season), [section])
