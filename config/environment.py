"""What an installation says about itself: its data folder, database, address and secret key."""

import os
import re
import secrets
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
import tzlocal
from django.core.exceptions import ImproperlyConfigured

# Requests, live screens and backups each have their own threads, and each thread a connection.
POOL_SIZE = 16

_DATABASE = "arbitro.sqlite3"
_SOUND_KEY = re.compile(rb"[ -~]{32,}")


def data_folder() -> Path:
    named = os.environ.get("ARBITRO_DATA")
    if named:
        return Path(named).expanduser().absolute()
    return _windows_folder() if sys.platform == "win32" else _application_folder()


def _application_folder() -> Path:
    return platformdirs.user_data_path("arbitro", appauthor=False)


def _windows_folder() -> Path:
    """Not in AppData, which the Microsoft Store's Python keeps private and deletes with itself."""
    return Path.home() / "Arbitro data"


def _move_out_of_appdata(folder: Path) -> None:
    """The club last used there, even one that another version of the Store's Python has hidden."""
    old = _application_folder()
    hidden = old.parent.glob("Packages/PythonSoftwareFoundation.*/LocalCache/Local/arbitro")
    files = [file for place in (*hidden, old) for file in place.glob("*") if file.is_file()]
    if not files:
        return
    club = max(files, key=lambda file: (file.name.startswith(_DATABASE), file.stat().st_mtime))
    try:
        club.parent.rename(folder)  # all or nothing, and Windows refuses it under a running server
    except OSError as error:
        raise ImproperlyConfigured(
            f"The club's data could not be moved from {club.parent} to {folder}"
            f" ({error.strerror}): close Arbitro's other windows, or move that folder yourself."
        ) from error


def open_data_folder(folder: Path) -> None:
    """Make the folder, for this account's eyes only, and see that it can be written."""
    if sys.platform == "win32" and folder == _windows_folder() and not folder.exists():
        _move_out_of_appdata(folder)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write in {folder} ({error.strerror}): set ARBITRO_DATA to another folder."
        ) from error


def public_url() -> str:
    """The address that phones use, without a closing slash, or "" for the LAN address."""
    url = os.environ.get("ARBITRO_URL", "").rstrip("/").lower()
    if not url:
        return ""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path or parts.query:
        raise ImproperlyConfigured(
            f"ARBITRO_URL must be an address with no path, like https://club.example, not {url}."
        )
    return url


def trusted_proxies() -> str:
    """Whose word is taken for a request's scheme and the phone's address."""
    return os.environ.get("ARBITRO_PROXIES", "127.0.0.1,::1")


def time_zone() -> str:
    """This computer's, so that a scorecard shows the time on the bar's clock."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return tzlocal.get_localzone_name() or "UTC"
    except LookupError:
        return "UTC"


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return _sqlite(folder / _DATABASE)
    try:
        parsed = dj_database_url.parse(url)
    except ValueError:
        parsed = {}
    if parsed.get("ENGINE") == "django.db.backends.sqlite3":
        return _sqlite(Path(parsed["NAME"]))
    if parsed.get("ENGINE") != "django.db.backends.postgresql":
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://USER@HOST/DATABASE.")
    pool = {"min_size": 2, "max_size": POOL_SIZE, "timeout": 5, "reconnect_timeout": 5}
    options = {"connect_timeout": 5, **(parsed.get("OPTIONS") or {}), "pool": pool}
    return {**parsed, "OPTIONS": options}


def _sqlite(file: Path) -> dict[str, Any]:
    pragmas = [
        "journal_mode=WAL",
        "synchronous=FULL",  # an acknowledged entry survives a pulled plug
        "fullfsync=ON",  # on macOS too
        "recursive_triggers=ON",  # or INSERT OR REPLACE slips past the log's triggers
        "secure_delete=ON",  # an erased name does not linger in the file
    ]
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": ";".join(f"PRAGMA {pragma}" for pragma in pragmas),
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def secret_key(folder: Path) -> str:
    """Made on first use, and again if it is garbled: it signs nothing that must last."""
    file = folder / "secret-key"
    try:
        stored = file.read_bytes().strip() if file.exists() else b""
        if _SOUND_KEY.fullmatch(stored):
            return stored.decode()
        key = secrets.token_urlsafe(48)
        file.touch(mode=0o600)
        file.write_text(key, encoding="ascii")
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {file} ({error.strerror}): delete it, and Arbitro will make another."
        ) from error
    if stored:
        sys.stderr.write(f"{file} was garbled, so a new one was made. Nothing is lost.\n")
    return key
