"""Saves a file so that it appears whole or not at all."""

import os
from pathlib import Path

DRAFT = ".part"


def save_whole(path: Path, content: bytes) -> None:
    """Only this account can read it."""
    draft = path.with_name(path.name + DRAFT)
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
