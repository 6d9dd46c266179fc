"""Backups that make themselves: after a draw, at a tournament's end and before an upgrade."""

import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Literal

from django.core.management import CommandError
from django.db import connection, transaction

from games.backups import schema, shelf

logger = logging.getLogger(__name__)

_background = ThreadPoolExecutor(1, thread_name_prefix="backup")


def request(reason: Literal["draw", "end"]) -> None:
    """Back up once the transaction commits. The caller neither waits for it nor fails with it."""
    transaction.on_commit(lambda: _background.submit(_make, reason), robust=True)


def wait() -> None:
    """Return once every requested backup has been made."""
    _background.submit(lambda: None).result()


def before_migrating(plan: list[Any], **signal: Any) -> None:
    if plan and schema.applied_migration():
        as_precaution("before-upgrade")


def as_precaution(reason: str) -> Path:
    """Back up now, and stop the running command if that fails."""
    try:
        return shelf.add(reason)
    except OSError as error:
        raise CommandError(
            f"Nothing was changed, because no backup could be saved in {shelf.folder()}:"
            f" {error.strerror}."
        ) from error


def _make(reason: str) -> None:
    try:
        shelf.add(reason)
    except Exception:
        logger.exception("No backup could be saved in %s", shelf.folder())
    finally:
        connection.close()
