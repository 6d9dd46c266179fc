"""Compiles a checkout's translations. A wheel carries them already compiled."""

import os
from contextlib import suppress
from pathlib import Path

LOCALE = Path(__file__).resolve().parent.parent / "games" / "locale"


def compile_changed(locale: Path = LOCALE) -> None:
    for source in locale.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            import polib

            # Swapped in whole, since another process may be reading it.
            draft = source.with_suffix(f".{os.getpid()}.mo")
            with suppress(PermissionError):  # a read-only checkout still runs, in English
                draft.write_bytes(polib.pofile(source.read_text(encoding="utf-8")).to_binary())
                draft.replace(compiled)
