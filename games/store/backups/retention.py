"""Which old backups make room: those left lie further apart the older they are."""

import math
from datetime import timedelta

from games.store.backups.backup_file import BackupFile

ALWAYS_KEPT = 3
MOST = 60
WHILE_DAMAGED = "auto-damaged"

# Never one made by hand, nor one made before a restore, which may be a club's only copy.
_ROUTINE = {"auto", "draw", "end", "before-upgrade"}


def surplus(backups: list[BackupFile], room: int) -> list[BackupFile]:
    """What must go for the backups, given oldest first, to fit in so many bytes."""
    routine = [backup for backup in backups if backup.reason in _ROUTINE]
    last_upgrade = [backup for backup in routine if backup.reason == "before-upgrade"][-1:]
    spared = {*routine[-ALWAYS_KEPT:], *last_upgrade}
    size = sum(backup.size for backup in backups)
    gone = []
    while size > room or len(routine) > MOST:
        worth = {
            backup: _worth(routine, index)
            for index, backup in enumerate(routine)
            if backup not in spared
        }
        if not worth:
            break
        least = min(worth, key=worth.__getitem__)
        routine.remove(least)
        gone.append(least)
        size -= least.size
    return gone


def damaged_surplus(backups: list[BackupFile]) -> list[BackupFile]:
    """The copies of a damaged club make room only for each other."""
    return [backup for backup in backups if backup.reason == WHILE_DAMAGED][:-ALWAYS_KEPT]


def _worth(routine: list[BackupFile], index: int) -> float:
    """The gap that its going would leave, as a share of that gap's age."""
    if routine[index].serial < 0:
        return -1
    if index == 0:
        return math.inf
    before, own, after = (backup.made for backup in routine[index - 1 : index + 2])
    # The time for which it was the newest counts twice, which favours an evening's last.
    gap = abs(after - before) + abs(after - own)
    return gap / (abs(routine[-1].made - before) + timedelta(minutes=1))
