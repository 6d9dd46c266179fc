"""The command line: `arbitro` for a club, and `manage.py` for a developer."""

import os
import sys

from django.core.management import execute_from_command_line


def manage() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if sys.argv[1:2] not in (["referee"], ["roster"]):
        from django.conf import settings

        settings.DATA_DIR.mkdir(parents=True, exist_ok=True)
    execute_from_command_line(sys.argv)


def arbitro() -> None:
    manage()
