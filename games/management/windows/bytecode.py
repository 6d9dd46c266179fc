"""Bytecode in place of source: a quick first start, and half as many files to unpack."""

import compileall
from pathlib import Path
from py_compile import PycInvalidationMode


def replace_sources(folder: Path) -> None:
    compileall.compile_dir(folder, stripdir=folder, legacy=True, quiet=2)
    for compiled in folder.rglob("*.pyc"):
        compiled.with_suffix(".py").unlink(missing_ok=True)


def add_beside_sources(folder: Path) -> None:
    """Checked by hash, since unpacking changes a file's time."""
    by_hash = PycInvalidationMode.CHECKED_HASH
    compileall.compile_dir(folder, stripdir=folder.parent, invalidation_mode=by_hash, quiet=2)
