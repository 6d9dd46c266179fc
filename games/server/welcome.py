"""What the terminal shows when the server starts: where to point a phone."""

import io
import locale
from contextlib import suppress

import segno
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from games.pages.club import account
from games.pages.common.addresses import lan_addresses

_EVERY_ADDRESS = ("0.0.0.0", "::")  # noqa: S104


def addresses(host: str, port: int) -> list[str]:
    """The addresses at which a server bound here can be reached, the likeliest first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    if host in _EVERY_ADDRESS:
        return [f"http://{name}:{port}" for name in lan_addresses() or ["localhost"]]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]


def banner(host: str, port: int, *, encoding: str) -> str:
    address, *others = addresses(host, port)
    with translation.override(terminal_language()):
        lines = [
            qr_code(address, encoding),
            _("Arbitro is running at %(address)s") % {"address": address},
        ]
        if address.startswith(("http://localhost", "http://127.", "http://[::1]")):
            lines.append(_("Only this computer can open that address."))
        else:
            lines.append(_("Scan the code with a phone on the same network."))
        if others:
            lines.append(_("If it does not open, try %(address)s") % {"address": ", ".join(others)})
        if link := account.first_link():
            lines += ["", _("To run tournaments, open this link. It works once:"), address + link]
        lines += ["", _("The club's data is in %(folder)s") % {"folder": settings.DATA_DIR}]
        lines.append(_("Press Ctrl+C to stop."))
    return "\n".join(lines)


def qr_code(link: str, encoding: str) -> str:
    """A code for a terminal: half blocks where it can print them, and colours where not."""
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=encoding.lower().startswith("utf"))
    return drawing.getvalue()


def terminal_language() -> str:
    with suppress(ValueError, LookupError):
        return translation.get_supported_language_variant(
            translation.to_language(locale.getlocale()[0] or "")
        )
    return settings.LANGUAGE_CODE
