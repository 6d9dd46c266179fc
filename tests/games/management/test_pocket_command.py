"""What the pocket edition's build refuses. These need neither Node nor the internet."""

import shutil
import subprocess
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from games.management.commands import pocket
from games.pocket import libraries


def test_another_sites_folder_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda program: program)
    monkeypatch.setattr(pocket, "build", lambda folder: pytest.fail("It was built over."))
    (tmp_path / "sw.js").touch()
    (tmp_path / "files").mkdir()
    (tmp_path / "files" / "minutes.pdf").touch()

    with pytest.raises(CommandError, match="holds other files"):
        call_command("pocket", tmp_path)


def test_a_library_with_no_wheel_for_a_browser_stops_the_build(tmp_path, monkeypatch):
    """Or the site would fail at its first draw, with no signal."""

    def pip(command, *, check, **_options):
        done = subprocess.CompletedProcess(command, 1, b"", b"No matching distribution found")
        return done.check_returncode() if check else done

    rustworkx = libraries._installed()["rustworkx"]
    monkeypatch.setattr(libraries, "_installed", lambda: {"rustworkx": rustworkx})
    monkeypatch.setattr(libraries, "_sorted_out", lambda files: (files, ""))
    monkeypatch.setattr(subprocess, "run", pip)
    (tmp_path / "wasm" / "tzdata").mkdir(parents=True)
    ZipFile(tmp_path / "wasm" / "tzdata" / "tzdata.whl", "w").close()
    # As Ctrl+C in mid-download leaves it.
    (tmp_path / "wasm" / f"rustworkx=={rustworkx.version}").mkdir()

    with pytest.raises(subprocess.CalledProcessError, match="rustworkx=="):
        list(libraries.needed(tmp_path, "3.14", "wasm"))
