"""Which old backups make room: those left lie further apart the older they are."""

from __future__ import annotations

from datetime import datetime, timedelta
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.backups.shelf import Shelved

ALWAYS_KEPT = 3
MOST = 60

# Never one made by hand, nor one made before a restore, which may be a club's only copy.
_ROUTINE = {"auto", "draw", "end", "before-upgrade"}


def surplus(shelf: list[Shelved], room: int) -> list[Shelved]:
    """What must go for the shelf, given oldest first, to fit in so many bytes."""
    routine = [backup for backup in shelf if backup.reason in _ROUTINE]
    last_upgrade = [backup for backup in routine if backup.reason == "before-upgrade"][-1:]
    spared = {*routine[-ALWAYS_KEPT:], *last_upgrade}
    size = sum(backup.size for backup in shelf)
    gone = []
    while size > room or len(routine) > MOST:
        worth = {
            backup: _worth(backup, successor, routine[-1].made)
            for backup, successor in pairwise(routine)
            if backup not in spared
        }
        if not worth:
            break
        least = min(worth, key=worth.__getitem__)
        routine.remove(least)
        gone.append(least)
        size -= least.size
    return gone


def _worth(backup: Shelved, successor: Shelved, now: datetime) -> float:
    """The share of its age for which it is the latest backup. An evening's last scores well."""
    if backup.serial < 0:
        return -1
    return abs(successor.made - backup.made) / (abs(now - backup.made) + timedelta(minutes=1))
