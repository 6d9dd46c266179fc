"""Typesets a layout from templates/print. It is fed JSON, so names are never markup."""

import json
from functools import lru_cache
from typing import Any

from django.template import Engine
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games import host
from games.files.formats.grids import FORMAT

KNOWN_LETTERS = frozenset([*map(chr, range(0x20, 0x7F)), *map(chr, range(0xA0, 0x180))])
KNOWN_SIGNS = frozenset("⅓⅔−–…‘’“”„▸■")
"""Latin letters and our own signs, which typst need not be asked about."""

PIXELS_AN_INCH = 180
"""As many as a chat keeps of a picture that fills a phone's screen."""

_TYPESETTER = f"{__package__}.typesetter"


def typeset(layout: str, title: str, content: dict[str, Any]) -> bytes:
    return _compiled(layout, title, content)


def photograph(layout: str, title: str, content: dict[str, Any]) -> list[str]:
    """Each page as a PNG, in base 64."""
    return _compiled(layout, title, content, str(PIXELS_AN_INCH)).decode().splitlines()


def _compiled(layout: str, title: str, content: dict[str, Any], *options: str) -> bytes:
    """Only typst's own fonts are used, so a paper looks the same from any computer."""
    source = Engine.get_default().get_template(f"print/{layout}.typ").origin.name
    text = _as_json(content)
    warning = _("Some letters could not be printed. Arbitro's pages show them in full.")
    paper = {
        "title": title,
        "format": FORMAT,
        "language": get_language().partition("-")[0],
        "warning": None if can_print(text) else warning,
    }
    inputs = _as_json({"paper": _as_json(paper), "content": text}).encode()
    return host.current().output_of(_TYPESETTER, [source, *options], inputs)


def can_print(text: str) -> bool:
    unusual = set(text) - KNOWN_LETTERS - KNOWN_SIGNS
    return not unusual or has_glyphs("".join(sorted(unusual)))


@lru_cache(maxsize=256)
def has_glyphs(letters: str) -> bool:
    """An ordinary PDF loses a missing glyph silently, but typst refuses an archival one."""
    import typst  # large, and seldom needed in this process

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
