"""conda-forge's Python for Windows, laid out flat so that it needs no PATH and reads no setting."""

import json
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

import platformdirs

from games.management.windows import bytecode, tools

# The version that runs this build, since only that can make its bytecode.
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
NAME = f"python{VERSION.replace('.', '')}"
DLL = f"{NAME}.dll"
LIBRARIES = "packages"

_BINARIES = ("python.exe", "pythonw.exe", "*.dll", "DLLs/*.pyd", "Library/bin/*.dll")
# Windows 10 has the C runtime's parts, and Arbitro uses no Tk.
_UNUSED_BINARIES = ("api-ms-*", "ucrtbase.dll", "tcl*", "tk*", "_tkinter*", "*_test*", "xxlimited*")
_UNUSED_MODULES = (
    *("ensurepip", "idlelib", "lib2to3", "pydoc_data", "site-packages", "test"),
    *("tkinter", "turtledemo", "__pycache__"),
)


def install(program: Path, licences: Path, scratch: Path) -> None:
    conda = scratch / "conda"
    tools.run(
        *(tools.CONDA, "create", "--yes", "--quiet", "--prefix", conda, "--platform", "win-64"),
        *("--root-prefix", platformdirs.user_cache_path("arbitro") / "conda"),
        *("--override-channels", "--channel", "conda-forge", f"python={VERSION}"),
    )
    program.mkdir(parents=True)
    binaries = [file for pattern in _BINARIES for file in conda.glob(pattern)]
    used = [file for file in binaries if not any(map(file.match, _UNUSED_BINARIES))]
    for file in used:
        shutil.copyfile(file, program / file.name)
    _pack_modules(conda / "Lib", program / f"{NAME}.zip", scratch / "modules")
    (program / f"{NAME}._pth").write_text(f"{NAME}.zip\n.\n{LIBRARIES}\n", encoding="ascii")
    _copy_licences(conda, {file.relative_to(conda).as_posix() for file in used}, licences)


def _pack_modules(source: Path, target: Path, scratch: Path) -> None:
    shutil.copytree(source, scratch, ignore=shutil.ignore_patterns(*_UNUSED_MODULES))
    bytecode.replace_sources(scratch)
    with ZipFile(target, "w") as archive:  # not compressed: it is read at every start
        for file in sorted(scratch.rglob("*.pyc")):
            archive.write(file, file.relative_to(scratch))


def _copy_licences(conda: Path, used: set[str], licences: Path) -> None:
    for record in conda.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if used.isdisjoint(package["files"]):
            continue
        folder = licences / f"{package['name']}-{package['version']}"
        notices = Path(package["extracted_package_dir"], "info", "licenses")
        if notices.exists():
            shutil.copytree(notices, folder)
        else:  # SQLite, which is in the public domain
            folder.mkdir(parents=True)
            (folder / "LICENSE.txt").write_text(f"{package['license']}\n", encoding="utf-8")
