"""Typesets a layout from templates/exports/print. It is fed JSON, so names are never markup."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.template.loader import get_template
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.exports.grids import FORMAT

_END_OF_LATIN = "ſ"


def typeset(layout: str, title: str, content: dict[str, Any]) -> bytes:
    """Only typst's own fonts are used, so a paper looks the same from any computer."""
    import typst  # large, and not there on every platform

    source = Path(get_template(f"exports/print/{layout}.typ").origin.name)  # type: ignore[attr-defined]
    warning = _("Some letters could not be printed. Arbitro's pages show them in full.")
    paper = {
        "title": title,
        "format": FORMAT,
        "language": get_language().partition("-")[0],
        "warning": None if can_print(_as_json(content)) else warning,
    }
    inputs = {"paper": _as_json(paper), "content": _as_json(content)}
    return typst.compile(source, sys_inputs=inputs, ignore_system_fonts=True)


def can_print(text: str) -> bool:
    unusual = "".join(sorted(letter for letter in set(text) if letter > _END_OF_LATIN))
    return not unusual or _has_glyphs(unusual)


@lru_cache(maxsize=2048)
def _has_glyphs(letters: str) -> bool:
    """An ordinary PDF loses a missing glyph silently, but typst refuses an archival one."""
    import typst

    try:
        typst.compile(
            b"#sys.inputs.letters",
            sys_inputs={"letters": " ".join(letters)},
            ignore_system_fonts=True,
            pdf_standards="a-2b",
        )
    except typst.TypstError:
        return False
    return True


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
