"""The libraries that a browser needs, at the versions that are installed here."""

import re
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

Files = dict[str, bytes]

_NOT_IN_A_BROWSER = {
    *("uvicorn", "a2wsgi", "whitenoise", "psutil", "psycopg", "psycopg-binary"),
    *("drf-spectacular-sidecar", "jsonschema", "pyyaml", "polib", "packaging"),
    "numpy",  # rustworkx finds a matching without it
}
_FALLS_BACK_ON_PYTHON = {"rapidfuzz"}  # which has no wheel for a browser
_NATIVE = (".so", ".pyd", ".dylib", ".dll")
_UNUSED = re.compile(
    r"^\.\.|__pycache__|/static/|/tests?/|\.(po|pyi|pyx|pxd|typed|c|h|cpp|hpp)$"
    r"|^django/contrib/(gis|postgres|flatpages|redirects|\w+/(locale|templates|management))/"
    r"|^django/db/backends/(mysql|oracle|postgresql)/|^django/conf/\w+_template/|\.txt\.gz$"
    rf"|/locale/(?!({'|'.join(dict(settings.LANGUAGES))})/)\w+/"
)
_NOTICE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice)", re.IGNORECASE)


def needed(wheels: Path, python: str, platform: str) -> Iterator[tuple[str, Files, str]]:
    """Each one's name, its files, and its licence notices."""

    def download(wanted: str) -> Files:
        folder = wheels / platform / wanted
        if not any(folder.glob("*.whl")):
            pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
            target = [f"--platform={platform}", f"--python-version={python}", f"--dest={folder}"]
            subprocess.run([*pip, *target, wanted], capture_output=True, check=True)
        with ZipFile(next(folder.glob("*.whl"))) as archive:
            return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}

    yield "tzdata", *_sorted_out(download("tzdata"))
    for name, library in sorted(_installed().items()):
        paths = [path for path in library.files or () if not _UNUSED.search(path.as_posix())]
        files = {
            path.as_posix(): path.read_binary() for path in paths if path.suffix not in _NATIVE
        }
        if len(files) < len(paths) and name not in _FALLS_BACK_ON_PYTHON:
            files = download(f"{name}=={library.version}")
        yield name, *_sorted_out(files)


def _installed() -> dict[str, metadata.Distribution]:
    listed = Path(settings.BASE_DIR, "requirements.txt")
    lines = (
        listed.read_text("utf-8").splitlines() if listed.exists() else metadata.requires("arbitro")
    )
    waiting, found = [line for line in lines or () if line and line[0] != "#"], {}
    while waiting:
        wanted = Requirement(waiting.pop())
        name: str = canonicalize_name(wanted.name)
        applies = not wanted.marker or wanted.marker.evaluate({"sys_platform": "emscripten"})
        if applies and name not in found and name not in {*_NOT_IN_A_BROWSER, "tzdata"}:
            found[name] = metadata.distribution(name)
            waiting += found[name].requires or ()
    return found


def _sorted_out(files: Files) -> tuple[Files, str]:
    [about] = [name for name in files if name.endswith(".dist-info/METADATA")]
    facts = re.findall(rb"^(?:Name|Version|License[\w-]*|Author): .*", files[about], re.MULTILINE)
    notices = [b"\n".join(facts), *(files[name] for name in files if _NOTICE.search(name))]
    used = {name: data for name, data in files.items() if not _UNUSED.search(name)}
    code = {name: data for name, data in used.items() if ".dist-info/" not in name}
    return code | {about: b"\n".join(facts)}, b"\n\n".join(notices).decode(errors="replace")
