"""Backups that make themselves: after any change, at a clean stop, and before an upgrade."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection

from games.store.backups import (
    backup_folder,
    checksums,
    recovery,
    redaction,
    removals,
    retention,
    schema,
    snapshot,
)

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 45
REST_PER_SECOND_OF_WORK = 10


def failure() -> str | None:
    """Why the last attempt failed, if it did. It is in a file, so that every worker knows."""
    try:
        return _failure_file().read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return None


@contextmanager
def following_changes() -> Iterator[None]:
    """For the process that starts the workers, so that there is one maker however many serve."""
    stopping = threading.Event()

    def follow() -> None:
        is_first = True
        while not stopping.is_set():
            began = time.monotonic()
            catch_up(checking_the_log=is_first)
            is_first = False
            connection.close()
            work = time.monotonic() - began
            stopping.wait(max(PAUSE_SECONDS, REST_PER_SECOND_OF_WORK * work))

    follower = threading.Thread(target=follow, name="backups", daemon=True)
    follower.start()
    try:
        yield
    finally:
        stopping.set()
        follower.join()
        catch_up()


def catch_up(*, checking_the_log: bool = False) -> None:
    """Back up unless the newest backup holds the club as it is. A failure goes to the desk.

    Digests are compared, so a change is backed up whichever code made it.
    """
    try:
        with backup_folder.lock():
            if problem := _back_up(checking_the_log):
                recovery.report(problem)
                _copy_around_the_damage()
            else:
                recovery.withdraw_report()
            removals.note()
            redaction.redact_shelf()
        _failure_file().unlink(missing_ok=True)
    except Exception as error:
        cause = f"{backup_folder.folder()}: {getattr(error, 'strerror', None) or error}"
        logger.error("No backup could be saved in %s", cause)
        with suppress(OSError):  # on a full disk the file stays empty, which still tells
            _failure_file().write_text(cause, encoding="utf-8")


def before_migrating(plan: list[Any], **signal: Any) -> None:
    if plan and schema.applied_migration():
        # The earlier release served such a club, and its last sound backup may be years old.
        is_damaged = recovery.log_problem() is not None
        as_precaution("damaged" if is_damaged else "before-upgrade", even_damaged=is_damaged)


def as_precaution(reason: str, *, even_damaged: bool = False) -> Path:
    """Back up now, and stop the running command if that fails."""
    try:
        return backup_folder.add(reason, even_damaged=even_damaged)
    except DatabaseError as error:
        if problem := recovery.problem_in(error):
            raise recovery.refusal(problem, replace=True) from error
        raise
    except OSError as error:
        raise CommandError(
            f"Nothing was changed, because no backup could be saved in {backup_folder.folder()}:"
            f" {error.strerror}."
        ) from error


def _back_up(checking_the_log: bool) -> str | None:
    """Or say what is damaged. Nothing is then thinned, so the last sound backup stays."""
    was_damaged = recovery.reported() is not None
    if was_damaged and (problem := recovery.file_problem() or recovery.log_problem()):
        return problem
    try:
        if _has_changed():
            backup_folder.add("auto")
        elif checking_the_log and (problem := recovery.log_problem()):
            return problem
        else:
            backup_folder.tidy()
        checksums.renew()
    except DatabaseError as error:
        if problem := recovery.problem_in(error):
            return problem
        raise
    return None


def _copy_around_the_damage() -> None:
    """A club may go on with a damaged log, and what it plays from then on needs a copy too."""
    try:
        if _has_changed() and not recovery.file_problem():
            backup_folder.add(retention.WHILE_DAMAGED, even_damaged=True)
            checksums.renew()
    except DatabaseError as error:
        if not recovery.problem_in(error):
            raise


def _has_changed() -> bool:
    newest, migration = backup_folder.newest(), schema.applied_migration()
    if newest is None or migration is None:
        return True
    with snapshot.one_moment():
        return snapshot.digest(schema.models_at(migration)) != newest.digest


def _failure_file() -> Path:
    return Path(settings.DATA_DIR, "backup-failed")
