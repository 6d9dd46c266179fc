"""The production server in a process of its own, on loopback, to start, kill and start again."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, urlencode

import httpx
import psutil
from django.conf import settings
from django.db import connection

from tests.postgres import free_port

ROOT = Path(__file__).parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
HOST = "club.test"


def url_of_test_database():
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{quote(Path(database['NAME']).as_posix())}"
    given = {name.lower(): database[name] for name in ("HOST", "PORT", "USER", "PASSWORD")}
    options = urlencode({name: value for name, value in given.items() if value})
    return f"postgres:///{database['NAME']}?{options}"


class Server:
    """`url` is for a browser, which sees it as a phone would; `address` is for everything else."""

    def __init__(self, data, database_url="", *, workers=1, command=MANAGE, env=None):
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.address = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._command = command
        self._workers = workers
        # It runs outside the checkout, in a folder that goes when this object does.
        self._scratch = tempfile.TemporaryDirectory(prefix="arbitro-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name)
        self._log = self._folder / "server.log"
        self.env = {
            **os.environ,
            "ARBITRO_DATA": str(data),
            "ARBITRO_URL": self.url,
            "DATABASE_URL": database_url,
            "LC_ALL": "C.UTF-8",
            "PYTHONUTF8": "1",
            **(env or {}),
        }

    @classmethod
    def on_test_database(cls, **options):
        return cls(settings.DATA_DIR, url_of_test_database(), **options)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    @property
    def output(self):
        """All that it has printed, over every start."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        """Start it, unless it is running, and wait until it is ready."""
        if self.process and self.process.poll() is None:
            return
        options = [f"--port={self.port}", "--host=127.0.0.1", f"--workers={self._workers}"]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._command, "serve", *options],
                env=self.env,
                cwd=self._folder,
                stdout=log,
                stderr=log,
            )
        self.wait_until_ready()

    def wait_until_ready(self):
        deadline = time.monotonic() + 90
        with self.client(timeout=2) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get("/health").is_success:
                        return
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def kill(self):
        """As a crash would: no process gets to finish anything."""
        if self.process and self.process.poll() is None:
            workers = psutil.Process(self.process.pid).children(recursive=True)
            self.process.kill()
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
            self.process.wait()
            psutil.wait_procs(workers, timeout=2)

    def stop(self, how=signal.SIGTERM):
        """As Ctrl+C or a service manager would."""
        self.process.send_signal(how)
        return self.process.wait(timeout=60)

    def restart(self):
        self.kill()
        self.start()

    def limit_file_size(self, size):
        subprocess.run(["prlimit", f"--pid={self.process.pid}", f"--fsize={size}:"], check=True)

    def run(self, *arguments):
        """Run another of the product's commands on the same data."""
        return subprocess.run(
            [*self._command, *map(str, arguments)],
            env=self.env,
            cwd=self._folder,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    def client(self, timeout=20, **options):
        return httpx.Client(base_url=self.address, trust_env=False, timeout=timeout, **options)
