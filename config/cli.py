"""The command line: `arbitro` for a club, and `manage.py` for a developer."""

import io
import os
import sys
from importlib.metadata import version

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError

from config import catalogs
from config.environment import open_data_folder

COMMANDS = {
    "serve": "run Arbitro, for the phones in the room",
    "demo": "try a tournament in mid-evening, with made-up players",
    "organiser": "print a link that sets the organiser's password",
    "backup": "save the whole club in one file",
    "restore": "bring a club back from a backup",
    "verify": "check every stored log and score",
    "referee": "replay a game record and print its scorecard",
    "playout": "play out a position with open cards",
    "roster": "show how an entry list would be read",
    "pocket": "build the edition that runs inside a phone's browser",
}
_NEED_NO_DATA = {
    "referee",
    "playout",
    "roster",
    "demo",
    "pocket",
    "windows",
    "help",
    "--help",
    "-h",
}


def arbitro() -> None:
    """Offer the product's commands and none of Django's."""
    command = sys.argv[1] if len(sys.argv) > 1 else "--help"
    if command in COMMANDS:
        manage()
    elif command == "--version":
        sys.stdout.write(f"{version('arbitro')}\n")
    elif command in ("help", "--help", "-h"):
        sys.stdout.write(_usage())
    else:
        sys.stderr.write(f"Arbitro has no command {command!r}.\n\n{_usage()}")
        sys.exit(2)


def manage() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can print "⅔"
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command not in COMMANDS:
        _execute(command, sys.argv[2:])
        return
    # A club's volunteer gets one sentence. With --traceback Django leaves the error to us.
    try:
        _execute(command, ["--traceback", *sys.argv[2:]])
    except CommandError as error:
        sys.stderr.write(f"{error}\n")
        sys.exit(error.returncode)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        sys.exit(f"The database cannot be used: {' '.join(str(error).split())}")


def _execute(command: str, arguments: list[str]) -> None:
    catalogs.compile_changed()
    folder = settings.DATA_DIR
    if command not in _NEED_NO_DATA:
        open_data_folder(folder)
    execute_from_command_line([sys.argv[0], command, *arguments])


def _usage() -> str:
    lines = [f"  {name:<11}{summary}" for name, summary in COMMANDS.items()]
    return "\n".join(["Usage: arbitro COMMAND [--help]", "", *lines, ""])
