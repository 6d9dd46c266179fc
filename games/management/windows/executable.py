"""Arbitro.exe: `arbitro.c`, with our icon and its one sentence in each language."""

import json
import struct
from pathlib import Path

import typst
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from games.management.windows import interpreter, tools

_HERE = Path(__file__).parent
_ICON_SIZES = (16, 24, 32, 48, 64, 256)


def build(target: Path, version: str, scratch: Path) -> None:
    (scratch / "arbitro.ico").write_bytes(_icon())
    (scratch / "build.h").write_text(_header(version), encoding="utf-8")
    folders = ("-I", scratch, "-I", _HERE)
    resources = scratch / "resources.o"
    tools.run(tools.RESOURCE_COMPILER, *folders, _HERE / "arbitro.rc", resources)
    options = ("-Os", "-s", "-Wall", "-municode", "-mwindows", *folders)
    tools.run(tools.COMPILER, *options, "-o", target, _HERE / "arbitro.c", resources)


def unpack_first() -> str:
    return _(
        "Arbitro cannot start from inside the zip file, or without the rest of its folder. "
        "Right-click the zip file, choose “Extract All”, and wait until it has finished. "
        "Then double-click Arbitro in the new folder."
    )


def _header(version: str) -> str:
    sentences = []
    for language in dict(settings.LANGUAGES):
        with translation.override(language):
            sentences.append(
                f'{{L"{language}", L{json.dumps(unpack_first(), ensure_ascii=False)}}}'
            )
    return (
        f'#define VERSION "{version}"\n'
        f"#define VERSION_NUMBERS {version.replace('.', ',')}\n"
        f'#define PYTHON_DLL L"{interpreter.DLL}"\n'
        f"#define UNPACK_FIRST {', '.join(sentences)}\n"
    )


def _icon() -> bytes:
    """An ICO file is a list of sizes and places, and then a PNG for each."""
    layout = (
        b"#set page(width: 1in, height: 1in, margin: 0pt, fill: none)\n"
        b"#image(bytes(sys.inputs.svg), width: 100%)"
    )
    svg = (settings.BASE_DIR / "games/static/img/icon.svg").read_text(encoding="utf-8")
    head, pictures = struct.pack("<3H", 0, 1, len(_ICON_SIZES)), b""
    for size in _ICON_SIZES:
        png = typst.compile(layout, sys_inputs={"svg": svg}, format="png", ppi=size)
        assert isinstance(png, bytes)
        place = 6 + 16 * len(_ICON_SIZES) + len(pictures)
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), place)
        pictures += png
    return head + pictures
