"""Sets Python up for a server in which a table's entry must not wait behind slower work."""

import gc
import sys
from importlib import import_module

from django.conf import settings

SWITCH_SECONDS = 0.002
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def tune() -> None:
    # An entry gives way at each of its queries. While another thread replays a long game, it
    # would then wait Python's usual 5 ms every time.
    sys.setswitchinterval(SWITCH_SECONDS)
    # A full collection stops every thread. Code lives for ever, so it need not be walked.
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
