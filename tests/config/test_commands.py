"""The command line offers little, and explains a bad start in one sentence."""

import socket
import subprocess
import sys

import pytest

from config import cli
from tests.server import ROOT, Server


def one_sentence(done):
    assert done.returncode != 0
    assert done.stdout == ""
    (sentence,) = done.stderr.splitlines()
    return sentence


def test_a_busy_port_is_named_before_anything_is_changed(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = Server(tmp_path).run("serve", "--host=127.0.0.1", f"--port={port}")

    assert one_sentence(done).startswith(f"Port {port} is busy")
    assert list(tmp_path.iterdir()) == []


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()

    done = Server(tmp_path / "file" / "data").run("serve")

    assert one_sentence(done).startswith(f"Cannot write in {tmp_path / 'file' / 'data'}")


@pytest.mark.parametrize(
    ("env", "option", "cause"),
    [
        ({"ARBITRO_URL": "club.example"}, "--port=0", "ARBITRO_URL must"),
        ({"DATABASE_URL": "mysql://club"}, "--port=0", "DATABASE_URL must"),
        ({}, "--workers=2", "need PostgreSQL"),
        ({}, "--port=70000", "--port must"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, env, option, cause):
    assert cause in one_sentence(Server(tmp_path, env=env).run("serve", "--host=127.0.0.1", option))


def test_a_damaged_database_is_named(tmp_path):
    (tmp_path / "arbitro.sqlite3").write_text("not a database " * 100)

    done = Server(tmp_path).run("serve", "--host=127.0.0.1", "--port=0")

    assert one_sentence(done).startswith("The database cannot be used")


def test_too_old_a_python_is_told_which_it_needs():
    as_3_9 = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('start.py')"
    command = [sys.executable, "-c", as_3_9]

    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)

    assert "Python 3.11 or later" in one_sentence(done)


def test_arbitro_offers_none_of_djangos_commands(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["arbitro", "flush"])

    with pytest.raises(SystemExit, match="2"):
        cli.arbitro()

    assert "no command 'flush'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "text"), [("roster", "Anna Rossi"), ("referee", '{"players": ["Anna", "Bruno"]}')]
)
def test_reading_a_file_needs_no_data_folder(tmp_path, command, text):
    (tmp_path / "file").write_text(text)

    done = Server(tmp_path / "data").run(command, tmp_path / "file")

    assert "Anna" in done.stdout
    assert not (tmp_path / "data").exists()


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    server = Server(tmp_path, env={"ARBITRO_URL": "https://club.example"})

    done = server.run("check", "--deploy", "--tag=security")

    assert done.stdout == "System check identified no issues (0 silenced).\n"
