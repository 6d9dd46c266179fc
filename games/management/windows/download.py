"""The zip: Arbitro.exe, the licence notices, and everything else out of the way in `program`."""

import shutil
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import CommandError

from games.management.windows import executable, interpreter, libraries, tools


def build(folder: Path) -> Path:
    project = Path(settings.BASE_DIR, "pyproject.toml")
    if not project.exists():
        raise CommandError("The Windows download is built from a checkout.")
    version = tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"]
    tools.check()
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="arbitro-windows-") as name:
        scratch = Path(name)
        top = scratch / "top"
        program, licences = top / "program", top / "licences"
        interpreter.install(program, licences, scratch)
        libraries.install(program / interpreter.LIBRARIES, licences)
        shutil.copy(settings.BASE_DIR / "manage.py", program)
        executable.build(top / "Arbitro.exe", version, scratch)
        _pack(top, scratch / "download.zip")
        return Path(
            shutil.move(scratch / "download.zip", folder / f"Arbitro-{version}-windows.zip")
        )


def _pack(top: Path, target: Path) -> None:
    """Python itself comes last, so that Arbitro.exe can tell when the unpacking was cut short."""
    files = [path for path in top.rglob("*") if path.is_file()]
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(files, key=lambda file: (file.name == interpreter.DLL, file)):
            archive.write(file, file.relative_to(top))
