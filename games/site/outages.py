"""Tells a failing disk or database from a fault in the program."""

import errno

from django.db import InterfaceError, InternalError, OperationalError

_DISK_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS}
# PostgreSQL's codes for a file that it cannot extend or read, and for a read-only standby.
_SERVER_STATES = ("XX", "25006")


def is_outage(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in _DISK_ERRORS
    if isinstance(error, InternalError):
        return str(getattr(error.__cause__, "sqlstate", "")).startswith(_SERVER_STATES)
    return isinstance(error, OperationalError | InterfaceError)
