"""Starts the club's server and opens the browser on it, or on the one that is already running."""

import logging
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import translation
from django.utils.translation import gettext as _
from filelock import FileLock, Timeout

from games.pages.common.addresses import EVERY_ADDRESS, USUAL_PORT
from games.pages.computer import launch_page
from games.server import running, welcome, windows
from games.server.launcher import failures
from games.server.launcher.window import Button, Window
from games.store import start
from games.store.backups import opening
from games.store.database import server_lock

logger = logging.getLogger(__name__)

SPARE_PORTS = 10


def launch(host: str, port: int | None, backup: Path | None, open_data: Callable[[], None]) -> None:
    """Goes round again for as long as a failure's window offers a mend, and it is taken."""
    dropped = backup
    while True:
        try:
            open_data()
            if dropped and not _agrees_to_restore(dropped):
                return
            if backup:
                _restore(backup)
            _serve_or_join(host, [port] if port else _likely_ports())
        except (Exception, SystemExit) as error:  # uvicorn exits if the pages cannot be loaded
            logger.exception("Arbitro could not start")
            connection.close()  # or a damaged file could not be put aside
            dropped, backup = None, failures.show(error)
            if backup:
                continue
        return


def _likely_ports() -> list[int]:
    """Last time's first, since printed cards and phones' unsent entries belong to it."""
    last = None if settings.PUBLIC_URL else urlsplit(welcome.last_address()).port
    return list(dict.fromkeys([last or USUAL_PORT, *range(USUAL_PORT, USUAL_PORT + SPARE_PORTS)]))


def _serve_or_join(host: str, ports: list[int]) -> None:
    lock = FileLock(Path(settings.DATA_DIR, "launcher.lock"), timeout=0.2)
    has_waited = False
    while True:
        try:
            lock.acquire()
            break
        except Timeout:
            with suppress(FileNotFoundError):
                address = _running_at().read_text(encoding="utf-8")
                if not has_waited:  # or the other has just opened it
                    _open_browser(address)
                return
            has_waited = True  # the other is starting or stopping
    try:
        _running_at().unlink(missing_ok=True)  # left by a crash
        _serve(host, ports)
    finally:
        lock.release()


def _running_at() -> Path:
    return Path(settings.DATA_DIR, "launcher-address")


def _serve(host: str, ports: list[int]) -> None:
    with server_lock.alone():  # or a `serve` from a terminal would gain a twin on another port
        pass
    with _bind_any(host, ports) as listener:
        if not _patiently(_("Arbitro is starting…"), start.prepare):
            return
        if backup := failures.show_reported_damage():
            _restore(backup)
        port = listener.getsockname()[1]
        name = "127.0.0.1" if host in EVERY_ADDRESS else host
        address = settings.PUBLIC_URL or f"http://{name}:{port}"
        welcome.remember(host, port)
        window = _running_window(address)

        def watch(stop: Callable[[], None]) -> None:
            def leave() -> None:
                _running_at().unlink(missing_ok=True)
                stop()

            _running_at().write_text(address, encoding="utf-8")
            window.on_shutdown = leave
            window.show_beside(on_close=leave)
            windows.stay_awake()
            _open_browser(address)

        try:
            with translation.override(settings.LANGUAGE_CODE):
                running.serve(listener, workers=1, watch=watch)
        finally:
            window.close()


def _running_window(address: str) -> Window:
    return Window(
        _("Arbitro is running"),
        _("Leave this window open while people play. You may minimise it."),
        [
            Button(_("Open Arbitro in the browser"), lambda: _open_browser(address)),
            Button(_("Stop Arbitro")),
        ],
        details=_("The club's data is in %(folder)s") % {"folder": settings.DATA_DIR},
    )


def _bind_any(host: str, ports: list[int]) -> socket.socket:
    for port in ports:
        with suppress(CommandError):
            if not _is_answered(port):
                return running.bind(host, port)
    raise failures.NoPortError(f"These ports are busy: {ports}")


def _is_answered(port: int) -> bool:
    """Windows would let us share a port with a program that listens for this computer alone."""
    with socket.socket() as probe:
        probe.settimeout(0.1)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _open_browser(address: str) -> None:
    """As the organiser, since whoever can start Arbitro can also read and change its files."""
    path = launch_page.new_link()
    connection.close()
    webbrowser.open(address + path)


def _agrees_to_restore(backup: Path) -> bool:
    """For a file that was dropped on Arbitro.exe. Raises `BadBackup` before it asks."""
    with opening.verified(backup) as opened:
        age = _("This backup is of %(time)s.") % {"time": failures.when(opened.made)}
    restore = Button(_("Restore this backup"))
    text = _("If there is a club on this computer, it is backed up and then replaced.")
    return Window(backup.name, f"{age} {text}", [restore, Button(_("Cancel"))]).show() == restore


def _restore(backup: Path) -> None:
    _patiently(_("Restoring the club…"), lambda: call_command("restore", backup, replace=True))


def _patiently(heading: str, work: Callable[[], object]) -> bool:
    """False if its window was closed meanwhile. The work is never cut short."""
    closed = threading.Event()
    text = _("This can take a minute.")
    window = Window(heading, text, [Button(_("Close"))], is_busy=True)
    window.show_beside(on_close=closed.set)
    try:
        work()
        return not closed.is_set()
    finally:
        window.close()
