"""Start from a backup: how a club moves between a phone and a laptop."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import BadZipFile, ZipFile

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from games import host
from games.pages.common.guards import organiser_only
from games.pages.common.size_limits import BACKUP_MEGABYTES
from games.store.access import club, keys
from games.store.access.roles import Role
from games.store.backups import backup_folder, opening, removals, restoring
from games.store.log import notify

_TIMES_ITS_SIZE_UNPACKED = 10


class BackupForm(forms.Form):
    file = forms.FileField(label=_("The backup"), widget=forms.FileInput({"accept": ".zip"}))
    is_kept = forms.BooleanField(label=_("I have kept a copy of the club that is here"))

    def __init__(self, request: HttpRequest, *, replaces: bool) -> None:
        sent: Any = (request.POST, request.FILES) if request.method == "POST" else ()
        super().__init__(*sent)
        self.fields["file"].help_text = _("At most %(size)s MB.") % {"size": BACKUP_MEGABYTES}
        if not replaces:
            del self.fields["is_kept"]

    def clean_file(self) -> UploadedFile:
        file: UploadedFile = self.cleaned_data["file"]
        with suppress(BadZipFile), ZipFile(file) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > _TIMES_ITS_SIZE_UNPACKED * BACKUP_MEGABYTES * 1024**2:
                raise ValidationError(_("That is too large"))
        return file


@require_http_methods(["GET", "POST"])
@organiser_only
def restore(request: HttpRequest) -> HttpResponse:
    replaces = restoring.holds_play()
    if replaces and not host.current().may_replace_its_club:
        return _occupied(request)
    form = BackupForm(request, replaces=replaces)
    if form.is_valid():
        try:
            _restore(request, form.cleaned_data["file"], replaces=replaces)
        except restoring.Occupied:
            return _occupied(request)
        except opening.NewerBackup:
            form.add_error("file", _("A newer Arbitro made this backup. Upgrade, then try again."))
        except opening.BadBackup:
            form.add_error("file", _("That file is damaged, or is not a backup of Arbitro."))
        else:
            needs_password = host.current().has_other_phones and not club.current().password
            return redirect("club:account" if needs_password else "table:home")
    kept = [] if host.current().backs_up_by_itself else backup_folder.contents()[::-1]
    context = {"form": form, "replaces": replaces, "kept": kept}
    return render(request, "club/restore.html", context, status=422 if form.errors else 200)


def _restore(request: HttpRequest, upload: UploadedFile, *, replaces: bool) -> None:
    here = club.current()
    with TemporaryDirectory() as folder:
        path = Path(folder, "backup.zip")
        with path.open("wb") as file:
            file.writelines(upload.chunks())
        with opening.verified(path) as backup, backup_folder.lock():
            if restoring.holds_a_club():
                backup_folder.add("before-restore", even_damaged=True)
            removals.note()
            restoring.restore(backup, only_if_unplayed=not replaces)
            removals.note(as_of=backup.made)
    if not club.current().password and not here.open_to_strangers:
        club.change(open_to_strangers=False)  # a phone's club was never asked
    if here.password:  # chosen a moment ago, and so better known than the backup's
        club.change(password=here.password)
    if not club.current().name:
        club.change(name=here.name)
    keys.grant(request, keys.CLUB, Role.ORGANISER)
    notify.changed(notify.EVERYTHING)
    made = date_format(timezone.localtime(backup.made), "DATETIME_FORMAT")
    messages.success(request, _("The club is here, as it was on %(time)s.") % {"time": made})


def _occupied(request: HttpRequest) -> HttpResponse:
    return render(request, "club/restore.html", status=422 if request.method == "POST" else 200)
