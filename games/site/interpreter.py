"""Sets Python up for a server in which a table's entry must not wait behind slower work."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from django.conf import settings

SWITCH_SECONDS = 0.0005
SWITCH_SECONDS_GIVING_WAY = 0.00001
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def tune() -> None:
    # An entry gives way at each of its queries. While another thread draws a long page, it would
    # then wait Python's usual 5 ms every time.
    sys.setswitchinterval(SWITCH_SECONDS)
    # A full collection stops every thread. Code lives for ever, so it need not be walked.
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def giving_way() -> Iterator[None]:
    """For one thread's work that can wait. All the time, such switching would cost too much."""
    sys.setswitchinterval(SWITCH_SECONDS_GIVING_WAY)
    try:
        yield
    finally:
        sys.setswitchinterval(SWITCH_SECONDS)
