"""How the backups stand, and what a download will meet."""

import sys
from datetime import timedelta
from pathlib import Path

from django import template
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from games.store.backups import automatic, backup_folder, recovery, restoring

register = template.Library()


@register.simple_tag
def backup_failure() -> str | None:
    return automatic.failure()


@register.simple_tag
def damage_report() -> str | None:
    return recovery.reported()


@register.simple_tag
def has_launcher() -> bool:
    """Arbitro.exe restores by a button, and its user has no terminal."""
    return Path(sys.argv[0]).name == "Arbitro.exe"


@register.simple_tag
def backup_age() -> str:
    if recovery.reported() is not None:
        return _("No sound backup can be made while the data is damaged.")
    newest = backup_folder.newest()
    if newest is None:
        return _("The computer has made no backup yet.")
    if timezone.now() - newest.made < timedelta(minutes=1):
        return _("Last backup on the computer: less than a minute ago.")
    return _("Last backup on the computer: %(age)s ago.") % {"age": timesince(newest.made)}


@register.simple_tag
def has_played() -> bool:
    return restoring.holds_play()
