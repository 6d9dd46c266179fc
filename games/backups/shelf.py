"""The backups in the data folder: their names, and which old ones are kept."""

import re
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from games.backups import writing

KEEP_NEWEST = 20
KEEP_DAYS = 30

# Only the routine ones are thinned: never one made by hand, or before an upgrade or a restore.
_ROUTINE = re.compile(r"arbitro-(?P<day>(?P<month>\d{4}-\d\d)-\d\d)-[\d.]+-(draw|end)\.zip")


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def file_name(moment: datetime, reason: str) -> str:
    return f"arbitro-{moment:%Y-%m-%d-%H%M%S}.{moment.microsecond // 1000:03}-{reason}.zip"


def add(reason: str) -> Path:
    folder().mkdir(exist_ok=True)
    path = folder() / file_name(timezone.localtime(), reason)
    writing.save(path)
    for name in surplus(file.name for file in folder().iterdir()):
        if name != path.name:  # a laptop with a flat clock battery dates it years ago
            (folder() / name).unlink(missing_ok=True)
    return path


def surplus(names: Iterable[str]) -> set[str]:
    """All but the newest, the last of each recent day of play, and the last of every month."""
    routine = [match for name in sorted(names) if (match := _ROUTINE.fullmatch(name))]
    in_order = [match.string for match in routine]
    last_of_day = list({match["day"]: match.string for match in routine}.values())
    last_of_month = {match["month"]: match.string for match in routine}.values()
    return set(in_order) - {*in_order[-KEEP_NEWEST:], *last_of_day[-KEEP_DAYS:], *last_of_month}
