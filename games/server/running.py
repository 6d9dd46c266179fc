"""Runs uvicorn on a socket of our own."""

import errno
import multiprocessing
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from uvicorn.supervisors import Multiprocess

from games.pages.common import addresses
from games.pages.computer import arrivals
from games.server import windows
from games.server.asgi import LARGEST_HEAD
from games.store import start
from games.store.backups import automatic
from games.store.database import server_lock

OPEN_FILES = 10_000


def bind(host: str, port: int) -> socket.socket:
    """Take the port before anything else is done, so that a second start changes nothing."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # Links name an IPv4 address, so "::" must take those too.
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is busy: stop what is using it, or choose another with --port."
        elif error.errno == errno.EACCES:
            problem = f"This account may not use port {port}: choose another with --port."
        else:
            problem = f"{host} is not an address of this computer: check --host."
        raise CommandError(problem) from error
    # asyncio sets this only on its own sockets. Without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    listener: socket.socket,
    workers: int,
    watch: Callable[[Callable[[], None]], None] = windows.stop_with_console,
) -> None:
    """Runs a club, and backs it up, until Ctrl+C.

    `watch` is handed a stop for another thread to call, which returns once everything is saved.
    """
    stoppable, saved = threading.Lock(), threading.Event()

    def stop() -> None:
        if stoppable.acquire(blocking=False):
            signal.raise_signal(signal.SIGINT)
        saved.wait()

    try:
        with server_lock.shared(), automatic.following_changes():
            try:
                with suppress(KeyboardInterrupt):
                    watch(stop)
                    run(listener, workers)
            finally:
                stoppable.acquire(blocking=False)  # a signal now would cut off the last backup
        start.settle()
    finally:
        saved.set()


def run(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        settings.ASGI_APPLICATION,
        workers=workers,
        loop=_event_loop(sys.platform, workers),
        lifespan="on",
        http="h11",
        h11_max_incomplete_event_size=LARGEST_HEAD,
        ws="none",
        log_config=None,
        access_log=False,  # a search's address may hold a member's name
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,  # longer than a proxy's, which would otherwise meet closed sockets
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=30,
    )
    addresses.listen_on(listener.getsockname()[0])
    arrivals.forget()
    connection.close()
    _allow_many_connections()
    _stop_cleanly_on_signals()
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


def _event_loop(system: str, workers: int) -> str:
    """Workers share a socket, which on Windows only uvicorn's choice of loop can do."""
    return "games.server.windows:event_loop" if system == "win32" and workers == 1 else "auto"


def stop_with_supervisor() -> None:
    """A worker must not serve on alone: its supervisor holds the lock and makes the backups."""
    if supervisor := multiprocessing.parent_process():

        def stop() -> None:
            supervisor.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=stop, daemon=True).start()


def _stop_cleanly_on_signals() -> None:
    """As on Ctrl+C. uvicorn raises its signal again, which would cut off the last backup."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        # The terminal's window was closed.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _allow_many_connections() -> None:
    """Each screen is an open file, and macOS starts a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
