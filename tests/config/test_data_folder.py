"""The data folder's place on a simulated Windows, and its secret key."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment

STORE = "Packages/PythonSoftwareFoundation.Python.3.{}_qbz5n2kfra8p0/LocalCache/Local/arbitro"


@pytest.fixture
def appdata(tmp_path, monkeypatch):
    local = tmp_path / "AppData" / "Local"
    monkeypatch.delenv("ARBITRO_DATA", raising=False)
    monkeypatch.setattr(environment, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(environment, "_application_folder", lambda: local / "arbitro")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return local


def club_in(folder, text, used=1):
    (folder / "backups").mkdir(parents=True)
    (folder / "arbitro.sqlite3").write_text(text)
    os.utime(folder / "arbitro.sqlite3", (used, used))


def opened():
    environment.open_data_folder(environment.data_folder())
    return environment.data_folder()


def test_a_new_club_is_outside_appdata(appdata, tmp_path):
    assert list(tmp_path.iterdir()) == []
    assert [opened()] == list(tmp_path.iterdir()) == [tmp_path / "Arbitro data"]


@pytest.mark.parametrize("place", ["arbitro", STORE.format(12)])
def test_the_club_last_used_is_moved_out_once(appdata, place):
    club_in(appdata / STORE.format(11), "abandoned", used=1)
    club_in(appdata / place, "the club", used=2)

    opened()

    assert (opened() / "arbitro.sqlite3").read_text() == "the club"
    assert (opened() / "backups").is_dir()
    assert not (appdata / place).exists()


def test_a_club_that_cannot_be_moved_is_not_replaced_by_an_empty_one(appdata, monkeypatch):
    def in_use(*_):
        raise PermissionError(13, "Access is denied")

    club_in(appdata / "arbitro", "the club")
    monkeypatch.setattr(Path, "rename", in_use)

    with pytest.raises(ImproperlyConfigured, match="could not be moved"):
        opened()
    assert not environment.data_folder().exists()


@pytest.mark.parametrize("garbled", [b"\xff\xfe" * 40, bytes(64), b"\n", b"abc"])
def test_a_garbled_secret_key_is_made_again(tmp_path, garbled):
    (tmp_path / "secret-key").write_bytes(garbled)

    key = environment.secret_key(tmp_path)

    assert len(key) >= 50
    assert environment.secret_key(tmp_path) == (tmp_path / "secret-key").read_text() == key
