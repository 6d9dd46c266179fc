"""The manual's own Markdown as HTML, so that each text exists once."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

PLAYERS, FIRST_EVENING, ONE_PHONE = SUBJECTS = "players", "first-evening", "one-phone"
PAGES = {name + ending for name in SUBJECTS for ending in ("", ".it")}


def folder() -> Path:
    """A wheel carries these pages inside the app."""
    installed = Path(settings.BASE_DIR, "games", "docs")
    return installed if installed.exists() else Path(settings.BASE_DIR, "docs")


def in_language(name: str, language: str) -> str:
    return f"{name}.{language}" if f"{name}.{language}" in PAGES else name


@cache
def html(name: str) -> SafeString:
    from markdown_it import MarkdownIt  # seldom needed

    markdown = MarkdownIt().enable("table")
    blocks = markdown.parse((folder() / f"{name}.md").read_text(encoding="utf-8"))
    for block in blocks:
        is_here = True
        for token in block.children or ():
            if token.type == "link_open":
                page = str(token.attrs["href"]).partition("#")[0].removesuffix(".md")
                token.attrs["href"], is_here = page, page in PAGES
            # A link to the rest of the manual would lead nowhere, so only its words stay.
            token.hidden = token.type.startswith("link_") and not is_here
    drawn: str = markdown.renderer.render(blocks, markdown.options, {})
    return mark_safe(drawn)  # noqa: S308 - our own text
