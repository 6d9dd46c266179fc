"""What the launcher says and does when it cannot start. `tests/windows` has the real windows."""

import errno
import socket
import sys

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from games.server import welcome
from games.server.launcher import failures, main
from games.server.launcher.window import NoScreenError, Window
from games.store.backups import automatic, backup_folder, recovery
from games.store.database import server_lock
from tests.games.pages.club.phones import organiser
from tests.postgres import free_port


@pytest.fixture
def shown(no_server, monkeypatch, settings, tmp_path):
    """The windows that wait for an answer. The first button of each is pressed."""
    windows = []

    def show(window):
        if window.is_busy:
            window._settled.set()
            raise NoScreenError
        windows.append(window)
        return window.buttons[0]

    monkeypatch.setattr(Window, "show", show)
    monkeypatch.setattr(main.running, "serve", lambda *_, **__: pytest.fail("It started."))
    settings.DATA_DIR, settings.PUBLIC_URL = tmp_path, ""
    return windows


def launch(port=None, backup=None, open_data=lambda: None):
    main.launch("127.0.0.1", port or free_port(), backup, open_data)


def test_an_older_download_says_that_a_newer_one_has_the_club(shown):
    recorder = MigrationRecorder(connection)
    recorder.record_applied("games", "9999_later")
    try:
        launch()
    finally:
        recorder.record_unapplied("games", "9999_later")

    assert "A newer Arbitro" in shown[0].text


def test_a_full_disk_is_named(shown):
    def open_data():
        raise OSError(errno.ENOSPC, "No space left on device")

    launch(open_data=open_data)

    assert "the disk has room" in shown[0].text
    assert "No space left" in shown[0].details


def test_a_dropped_file_that_is_no_backup_is_refused_with_no_question(shown, tmp_path):
    (tmp_path / "photos.zip").write_bytes(b"no zip")

    launch(backup=tmp_path / "photos.zip")

    [refusal] = shown
    assert "is not a backup" in refusal.text


def test_a_dropped_backup_says_when_it_was_made_before_it_replaces_the_club(shown):
    backup = backup_folder.add("manual")

    with server_lock.shared():  # which stops it after the question
        launch(backup=backup)

    assert f"This backup is of {failures.when(backup_folder.newest().made)}." in shown[0].text


@pytest.mark.parametrize("drops_a_backup", [False, True])
def test_beside_a_server_from_a_terminal_it_says_to_stop_that(shown, drops_a_backup):
    with server_lock.shared():
        launch(backup=backup_folder.add("manual") if drops_a_backup else None)

    assert "Stop it" in shown[-1].text


def test_damage_met_last_time_offers_the_newest_sound_backup(shown, monkeypatch):
    automatic.catch_up()
    monkeypatch.setattr(recovery, "log_problem", lambda: "is damaged")
    assert failures.show_reported_damage() is None

    recovery.report("is damaged")

    assert failures.show_reported_damage() == backup_folder.newest().path


@pytest.mark.parametrize(("program", "has_a_terminal"), [("Arbitro.exe", False), ("arbitro", True)])
def test_the_desk_gives_a_command_for_damage_only_to_someone_with_a_terminal(
    shown, monkeypatch, program, has_a_terminal
):
    monkeypatch.setattr(sys, "argv", [program])
    automatic.catch_up()
    recovery.report("is damaged")

    page = organiser().get("/club/").text

    assert ("--replace" in page) == has_a_terminal
    assert ("It will offer the last sound backup" in page) != has_a_terminal


def test_a_busy_port_is_passed_over_and_the_next_start_keeps_the_new_one(shown):
    spare = free_port()
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        with main._bind_any("127.0.0.1", [busy, spare]) as listener:
            assert listener.getsockname()[1] == spare
        launch(busy)
    welcome.remember("127.0.0.1", spare)

    assert "Other programs" in shown[0].text
    assert main._likely_ports()[:2] == [spare, 8000]
