"""Tells a failing disk or database from a fault in the program."""

import errno

from django.db import InterfaceError, OperationalError

_DISK_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS}


def is_outage(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in _DISK_ERRORS
    return isinstance(error, OperationalError | InterfaceError)
