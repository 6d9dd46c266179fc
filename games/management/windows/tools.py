"""The programs that the build runs."""

import shutil
import subprocess
from pathlib import Path

from django.core.management import CommandError

CONDA = "micromamba"
COMPILER, RESOURCE_COMPILER = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-windres"


def check() -> None:
    if missing := [tool for tool in (CONDA, COMPILER, RESOURCE_COMPILER) if not shutil.which(tool)]:
        raise CommandError(
            f"The build needs {', '.join(missing)}. Install micromamba, and mingw-w64"
            " (on Debian, gcc-mingw-w64-x86-64-win32)."
        )


def run(*command: str | Path, folder: Path | None = None) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, errors="replace", check=False)
    if done.returncode:
        raise CommandError(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}")
