"""The folder keeps to its room, and still reaches from the last minute to the first year."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from games.store.backups import automatic, backup_folder, retention
from tests.games.store.backups.helpers import add_event

FIRST = datetime(2025, 1, 3, 20, tzinfo=UTC)


def backup_file(serial, made, reason="auto", size=1):
    return backup_folder.BackupFile(
        serial, made, Path(backup_folder.file_name(made, reason)), size, ""
    )


def test_ten_years_of_weekly_play_fit_and_keep_every_scale_of_time():
    kept = []
    for serial in range(520 * 10):
        week, step = divmod(serial, 10)
        now = FIRST + timedelta(weeks=week, minutes=20 * step)
        kept.append(backup_file(serial, now, size=week + 1))
        room = 12 * (week + 1)
        gone = retention.surplus(kept, room)
        kept = [backup for backup in kept if backup not in gone]
        assert sum(backup.size for backup in kept) <= room

    assert [backup.serial for backup in kept[-3:]] == [5197, 5198, 5199]
    ages = [(now - backup.made).days for backup in kept]
    for least, most in [(7, 21), (22, 180), (181, 1000), (1001, 3650)]:
        assert any(least <= age <= most for age in ages), ages


def test_with_no_room_the_newest_and_the_precious_stay():
    reasons = ["before-upgrade", "manual", "before-restore", "before-upgrade", "draw", "end"]
    reasons += ["auto"] * 4
    backups = [
        backup_file(n, FIRST + timedelta(days=n), reason) for n, reason in enumerate(reasons)
    ]

    assert {backup.serial for backup in retention.surplus(backups, room=0)} == {0, 4, 5, 6}


def test_a_small_club_keeps_no_more_than_a_few_dozen():
    backups = [backup_file(n, FIRST + timedelta(minutes=n)) for n in range(100)]

    assert len(backups) - len(retention.surplus(backups, room=10**9)) == retention.MOST


def test_the_folder_is_thinned_to_the_size_of_the_database(club, monkeypatch):
    size = backup_folder.add("auto").stat().st_size
    monkeypatch.setattr(backup_folder, "_database_size", lambda: 1.8 * size)
    (backup_folder.folder() / "notes.txt").touch()

    made = [backup_folder.add("auto") for _ in range(8)]

    assert len(backup_folder.contents()) == 5
    assert all(path.exists() for path in [*made[-3:], backup_folder.folder() / "notes.txt"])


def test_the_newest_is_the_last_made_whatever_the_clock_says(club, monkeypatch):
    backup_folder.add("auto")
    monkeypatch.setattr(timezone, "localtime", lambda: datetime(2001, 1, 1, tzinfo=UTC))
    add_event({"points": [5, 6]})

    last = backup_folder.add("auto")

    assert backup_folder.newest_sound().path == last


def test_what_a_kill_in_mid_write_left_is_cleared_away(club):
    made = backup_folder.add("auto")
    (backup_folder.folder() / "tmpk2x.part").write_bytes(made.read_bytes()[:100])

    automatic.catch_up()

    assert list(backup_folder.folder().iterdir()) == [made]
