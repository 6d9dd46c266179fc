"""What is said of a damaged database: that it is, and which backup brings the club back."""

import logging
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from games.store.backups import backup_folder, checksums
from games.store.database import damage
from games.store.database.outages import DamageError, is_damage
from games.store.log import chain

logger = logging.getLogger(__name__)


class DamagedDatabaseError(CommandError):
    """The mend is to restore a backup."""


def file_problem() -> str | None:
    """What SQLite or a checksum finds wrong. No club is served from such a file."""
    file = damage.file()
    return damage.in_file() or (_found_by(checksums.check) if file and file.exists() else None)


def log_problem() -> str | None:
    """The first broken link of any chain. The club's other games can still be played."""
    return _found_by(chain.check_all)


def problem_in(error: BaseException | None) -> str | None:
    """None unless it comes from damage. SQLite's own words may quote a name."""
    if isinstance(error, DamageError):
        return f"is damaged ({error})"
    return "is malformed" if is_damage(error) else None


def refusal(problem: str, *, replace: bool = False) -> CommandError:
    where = damage.file() or "it"
    advice = _way_back(replace)
    return DamagedDatabaseError(f"The database cannot be used: {where} {problem}. {advice}")


def report(problem: str) -> None:
    """For damage met while serving. It is noted in a file, so that every worker knows."""
    with backup_folder.lock():
        if reported() is None:
            advice = f"The database {problem}. Stop Arbitro. {_way_back(replace=True)}"
            logger.error("%s", advice)
            with suppress(OSError):
                _report_file().write_text(advice, encoding="utf-8")


def reported() -> str | None:
    try:
        return _report_file().read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return None


def withdraw_report() -> None:
    _report_file().unlink(missing_ok=True)


def _found_by(check: Callable[[], None]) -> str | None:
    try:
        check()
    except DatabaseError as error:
        if problem := problem_in(error):
            return problem
        raise
    return None


def _report_file() -> Path:
    return Path(settings.DATA_DIR, "database-damaged")


def _way_back(replace: bool) -> str:
    backup, options = backup_folder.newest_sound(), ["--replace"] if replace else []
    if backup is None:
        return (
            f"There is no sound backup in {backup_folder.folder()}. To start a new club, set"
            " ARBITRO_DATA to an empty folder. With a backup from elsewhere, run:"
            f" {_restore_command('FILE', *options)}"
        )
    named = [name for name in ("ARBITRO_DATA", "DATABASE_URL") if os.environ.get(name)]
    same = f" with the same {' and '.join(named)}" if named else ""
    return (
        f"The newest sound backup is of {timezone.localtime(backup.made):%Y-%m-%d at %H:%M}."
        f" To restore it, run this{same}: {_restore_command(str(backup.path), *options)}"
    )


def _restore_command(*arguments: str) -> str:
    """Spelt as this program was started, since `arbitro` may not be on the path."""
    program = Path(sys.argv[0]).absolute()
    words = [sys.executable, str(program)] if program.suffix == ".py" else [str(program)]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([*words, "restore", *arguments])
