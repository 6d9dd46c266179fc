"""When a phone first reached each of this computer's addresses, since the server started.

It is in a file, so that every worker knows.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from games.pages.common.addresses import is_loopback

_noted: set[str] = set()


def note(ours: str, theirs: str) -> None:
    """For every request, with the addresses at its two ends."""
    if ours in _noted:
        return
    address, phone = (each.removeprefix("::ffff:") for each in (ours, theirs))
    if phone != address and not is_loopback(phone):
        _noted.add(ours)
        with suppress(OSError), _file().open("a", encoding="utf-8") as file:
            file.write(f"{address} {timezone.now().isoformat()}\n")


def first_times() -> dict[str, datetime]:
    try:
        lines = [line.split() for line in _file().read_text(encoding="utf-8").splitlines()]
        return {address: datetime.fromisoformat(time) for address, time in reversed(lines)}
    except (OSError, ValueError):
        return {}


def forget() -> None:
    _noted.clear()
    with suppress(OSError):
        _file().unlink()


def _file() -> Path:
    return Path(settings.DATA_DIR, "arrivals")
