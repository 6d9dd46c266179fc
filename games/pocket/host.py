"""A browser as the pages' host: one thread, one person, and no processes."""

import runpy
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from io import BytesIO, TextIOWrapper
from pathlib import Path
from threading import Event
from typing import Any


class TypstNeeded(BaseException):
    """No `Exception`, so that it passes through Django to whoever can wait for a download."""


class _TypstFinder:
    """Asked last, so only until typst has been unpacked."""

    @staticmethod
    def find_spec(name: str, *_where: object) -> None:
        if name == "typst":
            raise TypstNeeded


class Browser:
    has_other_phones = False
    backs_up_by_itself = False  # a copy in the same storage would be cleared with the club
    may_replace_its_club = True

    worker: Any
    """What `site/worker.js` can do for Python."""

    def attach(self, worker: Any) -> None:
        self.worker = worker
        sys.meta_path.append(_TypstFinder)

    def lock(self, file: Path) -> AbstractContextManager[object]:
        return nullcontext()  # only one tab runs Python

    def output_of(self, module: str, arguments: list[str], given: bytes) -> bytes:
        written = BytesIO()
        with redirect_stdout(TextIOWrapper(written, write_through=True)):
            run_as_program(module, arguments, given)
            return written.getvalue()

    @contextmanager
    def lines_from(self, module: str, given: bytes, gone: Event) -> Iterator[Iterator[bytes]]:
        """In a worker of its own, since nothing else could stop it or answer meanwhile."""
        child = self.worker.runApart(module, given.decode())
        try:
            yield (line.encode() for line in iter(child.nextLine, None))
        finally:
            child.stop()


def run_as_program(module: str, arguments: list[str], given: bytes) -> None:
    sys.argv, sys.stdin = [module, *arguments], TextIOWrapper(BytesIO(given))
    runpy.run_module(module, run_name="__main__")


BROWSER = Browser()
