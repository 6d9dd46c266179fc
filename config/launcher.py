"""What Arbitro.exe runs. It has no terminal, so it speaks in windows and logs to a file."""

import io
import logging
import os
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import translation

from config.environment import open_data_folder
from games.management import listening
from games.server.launcher.window import Button, NoScreenError, Window


def main() -> None:
    sys.stdout = sys.stderr = io.StringIO()  # until there is a data folder
    parser = ArgumentParser()
    listening.add_options(parser)
    parser.set_defaults(port=None)
    options, words = parser.parse_known_args()
    # A backup is dropped on Arbitro.exe, or named by the command that a damaged club prints.
    backup = next((Path(word) for word in words if Path(word).suffix), None)
    sys.argv[0] = str(Path(sys.executable).parent.with_name("Arbitro.exe"))
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        django.setup()
    except ImproperlyConfigured as error:  # a setting is wrong, so nothing can be translated
        Window("Arbitro", str(error), [Button("OK")], is_warning=True).show()
        return

    from games.server import welcome
    from games.server.launcher.main import launch

    # With no screen to say it on, a failure stays in the log.
    with translation.override(welcome.terminal_language()), suppress(NoScreenError):
        launch(options.host, options.port, backup, _open_data)


def _open_data() -> None:
    open_data_folder(settings.DATA_DIR)
    log = Path(settings.DATA_DIR, "arbitro.log").open("a", buffering=1, encoding="utf-8")  # noqa: SIM115
    sys.stdout = sys.stderr = log
    for handler in logging.getLogger().handlers:
        if isinstance(handler, logging.StreamHandler):
            handler.setStream(log)


if __name__ == "__main__":
    main()
