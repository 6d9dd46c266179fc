"""A document as plain text, and as a web page that needs no other file."""

from collections.abc import Iterator

from django.template.loader import render_to_string

from games.files.formats.grids import dotted
from games.files.sharing.share_document import ShareDocument, ShareItem, ShareLine, ShareSection
from games.store.people.text import tidy


def as_web_page(document: ShareDocument) -> str:
    return render_to_string("sharing/file.html", {"document": document})


def as_message(document: ShareDocument) -> str:
    """It has no columns, which a chat's font would break."""
    paragraphs = [
        [document.title, document.occasion, document.club],
        *map(_section, document.sections),
    ]
    return "\n\n".join("\n".join(map(tidy, filter(None, lines))) for lines in paragraphs) + "\n"


def _section(section: ShareSection) -> Iterator[str]:
    yield section.title
    if any(section.headings):
        yield f"({dotted(*section.headings)})"
    for item in section.items:
        yield from _item(item, section.key_heading)
    yield from section.notes


def _item(item: ShareItem, key_heading: str) -> Iterator[str]:
    lines = " – ".join(map(_line, item.lines))
    if not item.key:
        yield f"• {lines}"
    elif key_heading:
        yield f"• {key_heading} {item.key} · {lines}"
    else:
        yield f"{item.key}. {lines}"
    yield item.note


def _line(line: ShareLine) -> str:
    name = f"{line.name} ({line.detail})" if line.detail else line.name
    figures = dotted(*line.figures)
    return (f"{name}: {figures}" if figures else name) + (" ✓" if line.won else "")
