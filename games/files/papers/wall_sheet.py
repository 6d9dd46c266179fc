"""A sheet for the wall, with a code that joins the wifi and a code that opens Arbitro."""

from django.utils.translation import gettext as _
from segno.helpers import make_wifi_data

from games.files.formats import pdf, qr
from games.store.access import club


def wall_sheet(address: str, name: str = "", password: str = "") -> bytes:
    """The name and the password are the wifi's."""
    steps = [
        {"title": _("Open Arbitro"), "qr": qr.svg(address), "facts": [(_("Address"), address)]}
    ]
    if name:
        code = make_wifi_data(name, password or None, "WPA" if password else "nopass")
        facts = [(_("Name of the wifi"), name), (_("Password"), password)][: 2 if password else 1]
        steps.insert(0, {"title": _("Join the wifi"), "qr": qr.svg(code), "facts": facts})
    title = club.current().name or "Arbitro"
    content = {
        "title": title,
        "scan": _("Point your phone's Camera app at the code. You need no app and no account."),
        "steps": steps,
        "advice": _("If it does not open, check the wifi and turn off mobile data."),
    }
    return pdf.typeset("wall_sheet", title, content)
