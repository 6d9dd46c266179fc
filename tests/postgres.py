"""A throw-away PostgreSQL on loopback. `python -m tests.postgres COMMAND...` runs one on it."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from uuid import uuid4

import psutil
import psycopg

_PLACES = {
    "/usr/lib/postgresql": "*/bin",
    "/opt/homebrew/opt": "postgresql*/bin",
    "C:/Program Files/PostgreSQL": "*/bin",
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def missing_postgres():
    """How to get PostgreSQL, or None if it is here."""
    if not _find("initdb"):
        return "These tests need PostgreSQL's programs (on Debian: apt install postgresql)."
    return None


class Postgres:
    def __init__(self, *, durable=False):
        self.port = free_port()
        self._fsync = "on" if durable else "off"
        self._folder = Path(tempfile.mkdtemp(prefix="arbitro-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "arbitro", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nmax_connections = 300\n"
                f"unix_socket_directories = ''\nfsync = {self._fsync}\n"
            )
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", "postgres.log")

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def limit_file_size(self, size):
        """For the processes now running. Once a write fails, PostgreSQL replaces them all."""
        first_line = (self._folder / "data" / "postmaster.pid").read_text().splitlines()[0]
        for process in psutil.Process(int(first_line)).children():
            limit = ["prlimit", f"--pid={process.pid}", f"--fsize={size}:"]
            subprocess.run(limit, user=self._user, check=False, stderr=subprocess.DEVNULL)

    def new_database(self):
        """The URL of an empty database."""
        name = f"club_{uuid4().hex[:8]}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgres://arbitro@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [_find(program), "--pgdata", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )


def _find(program):
    folders = [folder for root, pattern in _PLACES.items() for folder in Path(root).glob(pattern)]
    search = [*map(str, sorted(folders, reverse=True)), os.environ.get("PATH", "")]
    return shutil.which(program, path=os.pathsep.join(search))


def main(command):
    if advice := missing_postgres():
        print(f"Skipped: {' '.join(command[1:])}\n{advice}")
        return 1 if os.environ.get("CI") == "true" else 0
    with Postgres() as cluster:
        return subprocess.call(command, env={**os.environ, "DATABASE_URL": cluster.new_database()})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
