"""Says why a start failed, in words for someone who has no terminal."""

from pathlib import Path

from django.utils.translation import gettext as _

from games.server.launcher.window import Button, Window


class NoPortError(Exception):
    pass


def show(error: BaseException) -> Path | None:
    Window(_("Arbitro could not start"), str(error), [Button(_("Close"))], is_warning=True).show()
    return None
