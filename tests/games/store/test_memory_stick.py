"""A data folder on an exFAT stick, which has no hard links and no owners."""

import errno
import os

import pytest
from django.core.management import CommandError

from games.store import start
from games.store.backups import automatic, backup_folder
from games.store.database import damage, server_lock


@pytest.fixture(autouse=True)
def stick(no_server, monkeypatch, settings, tmp_path):
    def refuse(*_, **__):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", refuse)
    settings.DATA_DIR = tmp_path
    tmp_path.chmod(0o777)
    if database := damage.file():
        database.parent.chmod(0o777)


def test_the_club_starts_and_is_backed_up():
    start.prepare()
    automatic.catch_up()

    assert backup_folder.newest_sound()


def test_servers_share_the_database_and_keep_a_restore_out():
    def restore():
        with server_lock.alone():
            pass

    with server_lock.shared():
        start.prepare()
        with pytest.raises(CommandError, match="Arbitro is running"):
            restore()
    restore()
