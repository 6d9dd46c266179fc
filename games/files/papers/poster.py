"""A tournament's notice as a poster, with a QR code that leads to its page."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.files.formats import pdf, qr
from games.reports.tournaments.notice import Announcement
from games.store.access import club


def poster(announcement: Announcement, address: str | None) -> bytes:
    """With no address, it has no code."""
    page = reverse("notice:notice", args=[announcement.row.id])
    to_sign_up, to_read = _("Scan to sign up"), _("Scan for the rules and the results")
    consolation = announcement.consolation()
    content = {
        "club": club.current().name,
        "title": str(announcement.row),
        "facts": announcement.facts(),
        "prizes_title": _("Prizes"),
        "prizes": announcement.prizes(),
        "consolation": consolation and (_("Consolation prize"), consolation.prize),
        "remarks": announcement.remarks,
        "articles": announcement.articles(),
        "games": announcement.games(),
        "as_above": _("In all else, as above."),
        "qr": qr.svg(address + page) if address else None,
        "scan": to_sign_up if announcement.is_open else to_read,
        "address": address and address + reverse("hall:tournaments"),
    }
    return pdf.typeset("poster", str(announcement.row), content)
