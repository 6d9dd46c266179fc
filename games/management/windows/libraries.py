"""Arbitro and its libraries, from their wheels for Windows."""

import shutil
import sys
from importlib.metadata import distributions
from pathlib import Path

from django.conf import settings

from games.management.windows import bytecode, interpreter, tools

# pip reads a requirement's conditions for the system that it runs on, and would miss these.
_ONLY_ON_WINDOWS = ("colorama", "tzdata")
# Explorer unpacks slowly, file by file, and these are thousands.
_UNUSED = (
    "numpy*",  # rustworkx asks for it, and finds a matching without it
    *("bin", "share", "**/*.pyi", "**/*.po"),
    *("django/contrib/gis", "django/contrib/admin/static", "django/contrib/admin/locale"),
    "rest_framework/static",
)
_NOTICES = ("licen", "copying", "notice", "authors", "sbom")


def install(folder: Path, licences: Path) -> None:
    requirements = settings.BASE_DIR / "requirements.txt"
    fetch(folder, "--requirement", requirements, *_ONLY_ON_WINDOWS)
    _prune(folder)
    _copy_licences(folder, licences)
    bytecode.replace_sources(folder)
    _pip(folder, "--no-deps", settings.BASE_DIR)
    shutil.rmtree(folder / "bin")
    for record in folder.glob("*.dist-info/direct_url.json"):  # it names the builder's folder
        record.unlink()
    for package in ("config", "games", "scoring"):
        bytecode.add_beside_sources(folder / package)


def fetch(folder: Path, *requirements: str | Path) -> None:
    system = ("--platform", "win_amd64", "--python-version", interpreter.VERSION)
    _pip(folder, *system, "--only-binary=:all:", *requirements)


def _pip(folder: Path, *arguments: str | Path) -> None:
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    tools.run(*pip, "--no-compile", "--target", folder, *arguments)


def _copy_licences(folder: Path, licences: Path) -> None:
    for library in distributions(path=[str(folder)]):
        for file in library.files or ():
            top, *inside = file.parts
            is_notice = any(part.lower().startswith(_NOTICES) for part in inside)
            if is_notice and top.endswith(".dist-info"):
                names = [part for part in inside if part != "licenses"]
                copy = licences.joinpath(top.removesuffix(".dist-info"), "-".join(names))
                copy.parent.mkdir(exist_ok=True)
                (folder / file).rename(copy)


def _prune(folder: Path) -> None:
    languages = dict(settings.LANGUAGES)
    catalogs = folder.glob("**/locale/*/LC_MESSAGES")
    unused = [found.parent for found in catalogs if found.parent.name not in languages]
    for path in [*unused, *(found for pattern in _UNUSED for found in folder.glob(pattern))]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
