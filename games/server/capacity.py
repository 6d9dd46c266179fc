"""Room for what the event loop holds in memory: open screens, and large requests."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from games.server.asgi import Scope

MOST_SCREENS = 6000
MOST_UPLOADS = 32
LARGEST_PLAIN_REQUEST = 64 * 1024
"""Any entry fits in this, so no table ever needs a slot."""


class ConnectionSlots:
    """One address may take half, so that a hall fits in and nobody can take them all."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._free = most
        self._taken: Counter[str] = Counter()

    @contextmanager
    def one_for(self, scope: Scope) -> Iterator[bool]:
        """Whether there was a slot. It is given back on leaving."""
        address = scope["client"][0] if scope.get("client") else ""
        if not self._free or self._taken[address] >= self._most // 2:
            yield False
            return
        self._free -= 1
        self._taken[address] += 1
        try:
            yield True
        finally:
            self._free += 1
            self._taken[address] -= 1
            if not self._taken[address]:
                del self._taken[address]


def is_upload(scope: Scope) -> bool:
    """Whether a request's body is large, or of a size that it does not tell."""
    return any(
        name == b"transfer-encoding"
        or (name == b"content-length" and int(value) > LARGEST_PLAIN_REQUEST)
        for name, value in scope["headers"]
    )
