"""Says why a start failed, in words for someone who has no terminal."""

from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.server.launcher.window import Button, Window
from games.store import start
from games.store.backups import backup_folder, opening, recovery
from games.store.database import outages, server_lock


class NoPortError(Exception):
    pass


def show(error: BaseException) -> Path | None:
    """Gives the backup to restore, if that is the mend and its button was pressed."""
    if isinstance(error, recovery.DamagedDatabaseError) or recovery.problem_in(error):
        return _offer_backup(_("Close"))
    heading, close = _("Arbitro could not start"), Button(_("Close"))
    Window(heading, _cause(error), [close], details=str(error), is_warning=True).show()
    return None


def show_reported_damage() -> Path | None:
    """For damage that the last evening met, and that spares the club's other games."""
    if recovery.reported() is None or not recovery.log_problem():
        return None
    return _offer_backup(_("Go on without restoring"))


def when(moment: datetime) -> str:
    return date_format(timezone.localtime(moment), "DATETIME_FORMAT")


def _offer_backup(otherwise: str) -> Path | None:
    heading = _("The club’s data is damaged.")
    backup = backup_folder.newest_sound()
    if backup is None:
        text = _(
            "There is no sound backup on this computer. If you kept one elsewhere, drag its file "
            "onto Arbitro.exe. To start a new club instead, rename the folder %(folder)s."
        ) % {"folder": settings.DATA_DIR}
        Window(heading, text, [Button(otherwise)], is_warning=True).show()
        return None
    text = _(
        "The newest sound backup is of %(time)s. Restoring it brings the club back as it was "
        "then, and keeps the damaged data aside."
    ) % {"time": when(backup.made)}
    restore = Button(_("Restore this backup"))
    pressed = Window(heading, text, [restore, Button(otherwise)], is_warning=True).show()
    return backup.path if pressed == restore else None


def _cause(error: BaseException) -> str:
    folder = {"folder": settings.DATA_DIR}
    errors = (error, error.__cause__)
    if any(isinstance(each, start.NewerDatabaseError | opening.NewerBackup) for each in errors):
        return _("A newer Arbitro has used this club. Start that one, or download the newest.")
    if any(isinstance(each, opening.BadBackup) for each in errors):
        return _("That file is damaged, or is not a backup of Arbitro.")
    if isinstance(error, server_lock.OccupiedError):
        return _("Another Arbitro is using this club. Stop it, then try again.")
    if isinstance(error, NoPortError):
        return _("Other programs are using Arbitro's ports. Close them, or restart the computer.")
    if isinstance(error, ImproperlyConfigured | OSError) or any(map(outages.is_outage, errors)):
        advice = _(
            "Arbitro cannot write in %(folder)s. Check that the disk has room, and that no other "
            "Arbitro is open, then try again."
        )
        return advice % folder
    advice = _(
        "Restart the computer and try again. If that fails, show the file arbitro.log, in "
        "%(folder)s, to whoever gave you Arbitro."
    )
    return advice % folder
