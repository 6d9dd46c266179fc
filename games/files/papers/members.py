"""The club's members as a workbook, for the organiser. It reads back as an entry list."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats import spreadsheets
from games.files.formats.grids import Cell, Grid
from games.store.people import members, memberships
from games.store.people.memberships import Membership


def workbook() -> bytes:
    everyone = members.search()
    known = memberships.of(member.pk for member in everyone)
    rows = [[member.name, *cells(known[member.pk])] for member in everyone]
    return spreadsheets.workbook([Grid(_("Members"), [_("Player"), *headings()], rows)])


def headings() -> list[str]:
    return [pgettext("that a player belongs to", "Club"), _("Card number")]


def cells(membership: Membership) -> list[Cell]:
    return [text or None for text in membership]
