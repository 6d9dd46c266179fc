"""Tells a failing disk or database from a fault in the program."""

import errno
import sqlite3

from django.db import DatabaseError, InterfaceError, InternalError, OperationalError

_DISK_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS}
# PostgreSQL's codes for a file that it cannot extend or read, and for a read-only standby.
_SERVER_STATES = ("XX", "25006")


class DamageError(DatabaseError):
    """What is stored does not match its hash. The text names no person."""


def is_outage(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in _DISK_ERRORS
    if isinstance(error, InternalError):
        return str(getattr(error.__cause__, "sqlstate", "")).startswith(_SERVER_STATES)
    if is_damage(error):
        return True
    return isinstance(error, OperationalError | InterfaceError)


def is_damage(error: BaseException | None) -> bool:
    """Whether a query has met something that was never written so."""
    if isinstance(error, DamageError):
        return True
    return isinstance(error, DatabaseError) and is_malformed(error.__cause__)


def is_malformed(error: BaseException | None) -> bool:
    """Whether SQLite says so of its file, or has read a text that is no UTF-8."""
    if isinstance(error, sqlite3.OperationalError) and str(error).startswith("Could not decode"):
        return True
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest of it is detail
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
