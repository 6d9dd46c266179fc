"""What the pages ask of whatever runs them: a computer that serves a room, or one browser.

A host also carries requests and live streams to the pages, says its own address in the setting
`PUBLIC_URL`, and decides when to back up.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from contextvars import ContextVar
from pathlib import Path
from threading import Event
from typing import NamedTuple, Protocol, cast

from django.conf import settings
from django.utils.module_loading import import_string


class Allowance(NamedTuple):
    """What a program that is run for a request may take."""

    megabytes: int = 2000
    seconds: int = 300
    gone: Event | None = None
    """Set once the phone that asked has left."""


allowance: ContextVar[Allowance] = ContextVar("allowance", default=Allowance())  # noqa: B039


class StoppedError(Exception):
    """A program went past its allowance."""


class Host(Protocol):
    has_other_phones: bool
    """If not, there are no codes, invitations, sign-ups or passwords."""

    backs_up_by_itself: bool
    """If not, a club is only as safe as the last copy that its organiser kept."""

    may_replace_its_club: bool
    """From a page, which is safe only if nobody else can be writing."""

    def lock(self, file: Path) -> AbstractContextManager[object]:
        """Keeps out whoever else uses the data folder. Re-entrant."""

    def output_of(self, module: str, arguments: list[str], given: bytes) -> bytes:
        """Runs one of our modules as a program, to its end. Raises `StoppedError`."""

    def lines_from(
        self, module: str, given: bytes, gone: Event
    ) -> AbstractContextManager[Iterator[bytes]]:
        """Runs one beside the pages until `gone` is set. An empty line means "nothing yet"."""


def current() -> Host:
    return cast(Host, import_string(settings.HOST))
