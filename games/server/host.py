"""A computer as the pages' host: it has processes and file locks, and phones can reach it."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from filelock import FileLock

from games.host import Host

_MOST_SECONDS = 300
_CREATION_FLAGS = 0
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP


class Computer:
    has_other_phones = True
    backs_up_by_itself = True
    may_replace_its_club = False

    def lock(self, file: Path) -> AbstractContextManager[object]:
        return FileLock(file, is_singleton=True)

    def output_of(self, module: str, arguments: list[str], given: bytes) -> bytes:
        return subprocess.run(
            [sys.executable, "-m", module, *arguments],
            cwd=settings.BASE_DIR,
            input=given,
            stdout=subprocess.PIPE,
            check=True,
            timeout=_MOST_SECONDS,
        ).stdout

    @contextmanager
    def lines_from(
        self, module: str, given: bytes, gone: threading.Event
    ) -> Iterator[Iterator[bytes]]:
        """A fresh interpreter, which is the same on every system and shares nothing with this."""
        with subprocess.Popen(
            [sys.executable, "-m", module],
            cwd=settings.BASE_DIR,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl+C is for the server, which then ends its children.
            creationflags=_CREATION_FLAGS,
        ) as child:
            assert child.stdin
            assert child.stdout

            def end_it() -> None:
                gone.wait()
                child.kill()

            threading.Thread(target=end_it, daemon=True).start()
            try:
                with suppress(BrokenPipeError), child.stdin:
                    child.stdin.write(given)
                yield child.stdout
                if child.wait() and not gone.is_set():
                    raise subprocess.CalledProcessError(child.returncode, child.args)
            finally:
                gone.set()


COMPUTER: Host = Computer()
