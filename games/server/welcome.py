"""What the terminal shows when the server starts: where to point a phone."""

import locale
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from games.pages.club import account
from games.pages.common.addresses import EVERY_ADDRESS, is_loopback, lan_addresses

# From the fixed part of the terminal's palette, which no theme changes.
_BLACK_ON_WHITE, _ON_BLACK, _PLAIN = "\033[38;5;16;48;5;231m", "\033[48;5;16m", "\033[0m"
_HALF_BLOCKS = " ▄▀█"


def addresses(host: str, port: int) -> list[str]:
    """The addresses at which a server bound here can be reached, the likeliest first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    if host in EVERY_ADDRESS:
        return [f"http://{name}:{port}" for name in lan_addresses() or ["localhost"]]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]


def last_address() -> str:
    """Where the server ran last, or nothing if it never has."""
    try:
        return _address_file().read_text(encoding="utf-8").strip()
    except (OSError, ValueError):
        return ""


def likely_address(usual_port: int) -> str:
    """For a link that is printed beside the server: where it ran last, if that is still ours."""
    last = urlsplit(last_address())
    name = last.hostname or ""
    if not settings.PUBLIC_URL and (is_loopback(name) or name in lan_addresses()):
        return last.geturl()
    return addresses("::", last.port or usual_port)[0]


def remember(host: str, port: int) -> None:
    with suppress(OSError):  # a full disk must not stop the start
        _address_file().write_text(addresses(host, port)[0], encoding="utf-8")


def _address_file() -> Path:
    return Path(settings.DATA_DIR) / "last-address"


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
        if (last := last_address()) and last not in (address, *others):
            moved = _(
                "The address has changed from %(address)s. Phones may hold unsent entries, "
                "which they can send only to that address: look at their open pages before "
                "scanning the new code."
            )
            lines += ["", moved % {"address": last}]
        if link := account.first_link():
            lines += ["", _("To run tournaments, open this link. It works once:"), address + link]
        lines += ["", _("The club's data is in %(folder)s") % {"folder": settings.DATA_DIR}]
        lines.append(_("Press Ctrl+C to stop."))
    return "\n".join(lines)


def qr_code(link: str, encoding: str) -> str:
    """A code for a terminal: half blocks where it can print them, and colours where not."""
    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
    if encoding.lower().startswith("utf"):
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        lines = [
            "".join(_HALF_BLOCKS[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
            for pair in pairs
        ]
    else:
        squares = ("  ", f"{_ON_BLACK}  {_BLACK_ON_WHITE}")
        lines = ["".join(squares[dark] for dark in row) for row in rows]
    return "".join(f"{_BLACK_ON_WHITE}{line}{_PLAIN}\n" for line in lines)


def terminal_language() -> str:
    with suppress(ValueError, LookupError):
        # Windows says "Italian_Italy" where others say "it_IT".
        language = (locale.getlocale()[0] or "").partition("_")[0]
        return translation.get_supported_language_variant(locale.normalize(language)[:2])
    return settings.LANGUAGE_CODE
