#!/usr/bin/env python3
"""Runs Arbitro from a checkout, with nothing installed but Python.

python3 start.py [--port P]    serve, for the phones in the room
python3 start.py demo          try a tournament in mid-evening, with made-up players
python3 start.py test [...]    run the tests; further arguments go to pytest
python3 start.py pocket [DIR]  build the edition that runs inside a phone's browser
python3 start.py windows DIR   build the download for Windows
python3 start.py COMMAND       organiser, backup, restore, verify, referee, playout or roster
"""

# An old Python must get as far as this sentence, so the file avoids syntax newer than 3.6.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Arbitro needs Python 3.11 or later: get it from https://www.python.org/downloads/")

import os
import re
import signal
import subprocess
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = ENVIRONMENT / "installed.txt"
THIS_PYTHON = f"Python {sys.version_info[0]}.{sys.version_info[1]}"


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else "serve"
    if command in ("help", "--help", "-h"):
        print(__doc__)
        return 0
    if command == "test":
        install(runtime_requirements() + test_requirements())
        return test(arguments[1:])
    install(runtime_requirements())
    if not arguments or command.startswith("-"):
        arguments = ["serve", *arguments]
    return hand_over([str(PYTHON), str(ROOT / "manage.py"), *arguments])


def runtime_requirements() -> list[str]:
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def test_requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["optional-dependencies"]["test"])


def install(requirements: list[str]) -> None:
    """Runs pip only if something is missing, so that a second start needs no internet."""
    installed = []
    if PYTHON.exists() and INSTALLED.exists():
        installed = INSTALLED.read_text(encoding="utf-8").splitlines()
    if {THIS_PYTHON, *requirements} <= set(installed):
        return

    print("Installing what Arbitro needs. This takes a minute, once.", file=sys.stderr)
    if THIS_PYTHON not in installed:
        make_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # A club's laptop has no compiler, so an older wheel is better than newer source.
    command = [*pip, "--only-binary=:all:", *requirements]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\n{why_not_installed(done.stderr)}")
    INSTALLED.write_text("\n".join([THIS_PYTHON, *requirements]), encoding="utf-8")


def why_not_installed(complaint: str) -> str:
    # Offline, pip also says that it found no distribution, but only after retrying.
    if re.search(r"Retrying|ConnectionError|timed out", complaint):
        return "The installation failed: check the internet connection, then start again."
    if missing := re.search(r"No matching distribution found for ([\w.-]+)", complaint):
        return (
            f"The package {missing[1]} has no build for {THIS_PYTHON} on this computer. "
            "Install the 64-bit Python before the newest from https://www.python.org/downloads/, "
            "and start again with that."
        )
    return "The installation failed, for the reason above."


def make_environment() -> None:
    # Made afresh after Python was upgraded or removed, but a developer's own one is kept.
    outdated = INSTALLED.exists() or not PYTHON.exists()
    try:
        venv.create(ENVIRONMENT, clear=outdated, with_pip=True, symlinks=os.name != "nt")
    except OSError as error:
        sys.exit(f"Cannot write in {ROOT} ({error.strerror}): move Arbitro to your own folder.")
    except subprocess.CalledProcessError:
        sys.exit("This Python comes without pip: on Debian or Ubuntu, install python3-venv.")


def test(arguments: list[str]) -> int:
    pytest = [str(PYTHON), "-m", "pytest"]
    if arguments:
        return subprocess.call([*pytest, *arguments], cwd=ROOT)
    parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    status = subprocess.call([*pytest, *parallel], cwd=ROOT)
    if status or os.environ.get("DATABASE_URL"):
        return status
    on_postgresql = [str(PYTHON), "-m", "tests.postgres", *pytest, "-m", "postgresql"]
    return subprocess.call(on_postgresql, cwd=ROOT)


def hand_over(command: list[str]) -> int:
    """Become the command, so that stopping this process stops the server."""
    if os.name != "nt":
        os.execv(command[0], command)  # noqa: S606
    # Windows has no exec, and sends Ctrl+C to both processes.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
