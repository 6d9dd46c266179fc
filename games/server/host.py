"""A computer as the pages' host: it has processes and file locks, and phones can reach it."""

import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import psutil
from django.conf import settings
from filelock import FileLock

from games.host import Host, StoppedError, allowance

_WATCH_SECONDS = 0.05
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
        megabytes, seconds, gone = allowance.get()
        deadline = time.monotonic() + seconds
        command, pipe = [sys.executable, "-m", module, *arguments], subprocess.PIPE
        with (
            subprocess.Popen(command, cwd=settings.BASE_DIR, stdin=pipe, stdout=pipe) as child,
            ThreadPoolExecutor(1) as apart,
        ):
            talking = apart.submit(child.communicate, given)
            while wait([talking], _WATCH_SECONDS).not_done:
                is_unwanted = (gone and gone.is_set()) or time.monotonic() > deadline
                if is_unwanted or _megabytes(child.pid) > megabytes:
                    child.kill()
                    raise StoppedError
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, command)
        return talking.result()[0]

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


def _megabytes(pid: int) -> float:
    """With its children: on Windows, a virtual environment's Python only starts the real one."""
    try:
        process = psutil.Process(pid)
        return sum(each.memory_info().rss for each in (process, *process.children())) / 1024**2
    except psutil.Error:  # it has just ended
        return 0


COMPUTER: Host = Computer()
