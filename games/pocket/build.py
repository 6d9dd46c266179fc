"""Builds the static site. What is downloaded, compiled or compressed is cached for next time."""

import gzip
import json
import mimetypes
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import platformdirs
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from games.pocket import libraries
from games.pocket.libraries import Files

PYODIDE = "314.0.8"

_HERE = Path(__file__).parent
_COMPILER = _HERE / "compile.mjs"
_CACHE = platformdirs.user_cache_path("arbitro", appauthor=False) / f"pocket-{PYODIDE}"
RUNTIME = _CACHE / "node_modules" / "pyodide"
_OURS = ("config", "games", "scoring", "templates", "docs")
_NOT_FOR_PYTHON = ("games/static/", "games/pocket/site/", "games/management/", "docs/pictures/")
_NEVER_IMPORTED = (
    *("_pyrepl/", "pdb.", "bdb.", "doctest.", "unittest/", "optparse.", "pickletools."),
    *("xmlrpc/", "mailbox.", "imaplib.", "ftplib.", "poplib.", "site-packages/"),
)
_API_PAGES = ("drf_spectacular_sidecar", "rest_framework")
_PYODIDES_NOTICE = f"""Pyodide {PYODIDE}, with its Python files compiled and a few left out.
Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, and the notices of what it is built from: https://github.com/pyodide/pyodide"""
_TYPES = mimetypes.MimeTypes()  # not this computer's, which on Windows may be wrong


def build(folder: Path) -> int:
    """Gives the size of the first download."""
    shell = _read(_HERE / "site") | _icons()
    python, licences = _python()
    shell["licences.txt"] = licences.encode()
    files = shell | python | _static()
    page = render_to_string("pocket/shell.html", {"languages": dict(settings.LANGUAGES)}).encode()
    release = _hash(page + repr([(name, _hash(files[name])) for name in sorted(files)]).encode())
    files["index.html"] = shell["index.html"] = page.replace(b"RELEASE", release.encode())

    # Named by content and compressed here, so that the host needs no headers of any kind.
    listed, packed = {}, {}
    for name, content in files.items():
        small = _compressed(content)
        kind = _TYPES.guess_type(name.replace(".mjs", ".js"))[0] or "application/octet-stream"
        listed[name] = {"hash": _hash(small), "size": len(small), "type": kind}
        packed[f"files/{_hash(small)}"] = small
    # The first visit has no service worker yet, so the shell's own files are there plainly too.
    plain = shell | {name: files[name] for name in files if name.startswith("app/static/css/")}
    manifest = json.dumps({"id": release, "files": listed}).encode()
    for name, content in (packed | plain | {"release.json": manifest}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for old in (folder / "files").iterdir():
        if f"files/{old.name}" not in packed:
            old.unlink()
    return sum(map(len, packed.values())) - len(_compressed(files["typst.pack"]))


def _python() -> tuple[Files, str]:
    if not RUNTIME.exists():
        _run("npm", "install", "--prefix", _CACHE, "--ignore-scripts", f"pyodide@{PYODIDE}")
    facts = json.loads((RUNTIME / "pyodide-lock.json").read_bytes())["info"]
    platform = f"pyemscripten_{facts['abi_version']}_wasm32"
    packs: dict[str, Files] = {
        "libraries": {},
        "typst": {},
        "arbitro": {"new.sqlite3": _new_database()},
    }
    notices = [
        _PYODIDES_NOTICE,
        *(path.read_text("utf-8") for path in Path(sysconfig.get_path("stdlib")).glob("LICENSE*")),
    ]
    for name, files, notice in libraries.needed(_CACHE, facts["python"], platform):
        packs[name if name in packs else "libraries"] |= files
        notices.append(notice)
    for part in _OURS:
        for name, content in _read(settings.BASE_DIR / part, f"{part}/").items():
            if not name.startswith(_NOT_FOR_PYTHON) and not name.endswith(".po"):
                packs["arbitro"][name] = content

    made = {f"{name}.pack": _pack(_compiled(files)) for name, files in packs.items()}
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        made[name] = (RUNTIME / name).read_bytes()
    made["pyodide-lock.json"] = json.dumps({"info": facts, "packages": {}}).encode()
    made["python_stdlib.zip"] = _standard_library()
    return made, f"\n\n{'=' * 80}\n".join(notices)


def _new_database() -> bytes:
    """Migrating would double a phone's first start."""
    with TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", "django", "migrate", "--skip-checks"],
            cwd=settings.BASE_DIR,
            env=os.environ | {"ARBITRO_DATA": folder, "DATABASE_URL": ""},
            check=True,
            capture_output=True,
        )
        with closing(sqlite3.connect(Path(folder, "arbitro.sqlite3"))) as database:
            # With no times in it, the same source makes the same release.
            database.executescript(
                "UPDATE django_migrations SET applied = '2000-01-01 00:00:00';"
                " PRAGMA journal_mode=DELETE; VACUUM"
            )
            return database.serialize()


def _standard_library() -> bytes:
    """As bytecode, and not deflated: Python would otherwise compile it at every start."""
    packed = BytesIO()
    with ZipFile(RUNTIME / "python_stdlib.zip") as source, ZipFile(packed, "w") as archive:
        used = [name for name in source.namelist() if not name.startswith(_NEVER_IMPORTED)]
        for name, content in _compiled({name: source.read(name) for name in used}).items():
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()


def _compiled(files: Files) -> Files:
    how = _COMPILER.read_bytes()
    keys = {
        name: _hash(how + name.encode() + files[name]) for name in files if name.endswith(".py")
    }
    if missing := {key: name for name, key in keys.items() if not (_CACHE / f"{key}.pyc").exists()}:
        with TemporaryDirectory(dir=_CACHE) as folder:
            Path(folder, "names.json").write_text(json.dumps(missing))
            for key, name in missing.items():
                Path(folder, f"{key}.py").write_bytes(files[name])
            _run("node", _COMPILER, RUNTIME, folder)
            for compiled in Path(folder).glob("*.pyc"):
                compiled.replace(_CACHE / compiled.name)
    bytecode = {f"{name}c": (_CACHE / f"{key}.pyc").read_bytes() for name, key in keys.items()}
    return bytecode | {name: content for name, content in files.items() if name not in keys}


def _pack(files: Files) -> bytes:
    """A line of names and sizes, then the contents: a browser unpacks it without copying."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names])
    return b"".join([index.encode(), b"\n", *map(files.__getitem__, names)])


def _static() -> Files:
    return {
        f"app/static/{Path(name).as_posix()}": Path(storage.path(name)).read_bytes()
        for finder in finders.get_finders()
        for name, storage in finder.list([])
        if not name.startswith(_API_PAGES)
    }


def _icons() -> Files:
    """An iPhone's Home Screen takes no SVG."""
    import typst

    svg = Path(settings.BASE_DIR, "games/static/img/icon.svg").read_text("utf-8")
    layout = b"""#set page(width: 512pt, height: 512pt, margin: 0pt, fill: rgb("#0f3b2e"))
        #image(bytes(sys.inputs.svg), width: 100%)"""
    png = typst.compile(
        layout, sys_inputs={"svg": svg}, format="png", ppi=72, ignore_system_fonts=True
    )
    assert isinstance(png, bytes)
    return {"icon.png": png}


def _compressed(content: bytes) -> bytes:
    """Only large files are worth a place in the cache, and of those only what seldom changes."""
    kept = _CACHE / f"{_hash(content)}.gz"
    if kept.exists():
        return kept.read_bytes()
    small = gzip.compress(content, mtime=0)
    if len(content) > 8 * 1024**2:
        kept.with_suffix(".part").write_bytes(small)
        kept.with_suffix(".part").replace(kept)
    return small


def _read(folder: Path, prefix: str = "") -> Files:
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()


def _run(program: str, *arguments: str | Path) -> None:
    subprocess.run([shutil.which(program) or program, *arguments], check=True, capture_output=True)
