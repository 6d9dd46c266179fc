"""`pocket`: builds the edition that runs inside a browser."""

import shutil
import signal
import subprocess
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.management import listening
from games.pocket.build import build


class _Files(SimpleHTTPRequestHandler):
    # Windows' registry may call a script plain text, which a browser then refuses.
    extensions_map = {".js": "text/javascript"}

    def log_message(self, *_line: Any, **_more: Any) -> None:
        pass


class Command(BaseCommand):
    help = "Build the pocket edition, a static site that runs Arbitro inside the browser."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "where to build it (default: build it and serve it on this computer)"
        parser.add_argument("folder", nargs="?", type=Path, help=where)
        parser.add_argument("--port", type=int, default=8001, help="when serving (default: 8001)")

    def handle(self, *args: Any, folder: Path | None, port: int, **options: Any) -> None:
        if not (shutil.which("node") and shutil.which("npm")):
            raise CommandError("Building needs Node.js and npm: get them from https://nodejs.org")
        if folder:
            self._build(folder)
        else:
            self._serve(port)

    def _serve(self, port: int) -> None:
        listening.check_port(port)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with TemporaryDirectory() as site, suppress(KeyboardInterrupt):
            try:
                server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, directory=site))
            except OSError as error:
                problem = f"Port {port} cannot be used ({error.strerror}): choose one with --port."
                raise CommandError(problem) from error
            with server:
                self._build(Path(site))
                self.stdout.write(f"Open http://localhost:{server.server_port}/ (Ctrl+C stops it)")
                self.stdout.flush()
                server.serve_forever()

    def _build(self, folder: Path) -> None:
        self.stdout.write("Building. The first time, this takes a few minutes.")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # A build empties `files`, so it must be ours. A site's checkout may have `.git`.
            is_ours = all((folder / name).exists() for name in ("releases.js", "release.json"))
            if any(folder.glob("[!.]*")) and not is_ours:
                raise CommandError(f"{folder} holds other files: choose a new or empty folder.")
            size = build(folder)
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}.") from error
        except subprocess.CalledProcessError as error:
            complaint = error.stderr.decode(errors="replace")[-2000:]
            raise CommandError(
                f"{complaint}\nThe build failed. The first one needs the internet."
            ) from error
        self.stdout.write(f"Built in {folder}. A phone first downloads {size / 1e6:.1f} MB.")
