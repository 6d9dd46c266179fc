"""One file in the folder of backups."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple


class BackupFile(NamedTuple):
    serial: int
    """Orders the backups, since a laptop's clock can be wrong. It is -1 for an unreadable file."""
    made: datetime
    path: Path
    size: int
    digest: str

    @property
    def reason(self) -> str:
        return self.path.stem.split("-", 5)[-1]
