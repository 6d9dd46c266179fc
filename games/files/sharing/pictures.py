"""A document as pictures of about one phone screen each, since a chat blurs a taller one."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

from games.files.formats import pdf
from games.files.sharing.share_document import ShareDocument, ShareItem, ShareSection
from games.reports.bracket import drawing
from games.reports.bracket.trees import Tree

MOST_PICTURES = 12
"""They travel inside the page, and nobody sends more to a chat."""

# Heights are estimates, in lines of a name. Each picture is as tall as its content turns out.
_ROOM = 28
_NAME_LETTERS, _SMALL_LETTERS = 30, 46
_FEWEST = 3  # rows on either side of a cut
_MOST_COLUMNS = 6
_TREE_WIDTH, _TREE_HEIGHT = 500, 580  # In points. A chat keeps about 1,600 pixels of the longer.


class Pictures(NamedTuple):
    pngs: list[str]
    """In base 64."""
    is_whole: bool


class Piece(NamedTuple):
    """What is never cut in two."""

    section: int
    part: ShareItem | str
    height: float


def as_pictures(document: ShareDocument) -> Pictures:
    parts = [part for tree in document.trees for part in tree.parts(_MOST_COLUMNS)]
    pages = parts or cut(document)
    content = {
        "occasion": document.occasion,
        "club": document.club,
        "count": len(pages),
        "pages": [_page(document, page) for page in pages[:MOST_PICTURES]],
    }
    return Pictures(pdf.photograph("pictures", str(document), content), len(pages) <= MOST_PICTURES)


def cut(document: ShareDocument) -> list[list[ShareSection]]:
    """Into pages of about equal height. A section that goes on repeats its headings."""
    blocks = [
        block for number in range(len(document.sections)) for block in _blocks(document, number)
    ]
    fewest = len(_filled(blocks, _ROOM))
    tried = (_filled(blocks, room) for room in range(_ROOM + 1))
    pages = next(pages for pages in tried if len(pages) == fewest)
    return [list(_sections(document, page)) for page in pages]


def _filled(blocks: list[list[Piece]], room: int) -> list[list[Piece]]:
    pages: list[list[Piece]] = [[]]
    for block in blocks:
        if pages[-1] and _total([*pages[-1], *block]) > room:
            pages.append([])
        pages[-1] += block
    return pages


def _blocks(document: ShareDocument, number: int) -> list[list[Piece]]:
    """A section stays whole if it fits a picture. A longer one is not cut near either end."""
    pieces = list(_pieces(document.sections[number], number))
    if _total(pieces) <= _ROOM:
        return [pieces] if pieces else []
    start, middle, end = pieces[:_FEWEST], pieces[_FEWEST:-_FEWEST], pieces[_FEWEST:][-_FEWEST:]
    if max(_total(start), _total(end)) > _ROOM or not end:
        return [[piece] for piece in pieces]
    return [start, *([piece] for piece in middle), end]


def _total(pieces: list[Piece]) -> float:
    return sum(piece.height for piece in pieces)


def _pieces(section: ShareSection, number: int) -> Iterator[Piece]:
    head = 1.5 * bool(section.title) + section.has_headings
    parts: list[ShareItem | str] = [*section.items, *section.notes]
    for index, part in enumerate(parts):
        yield Piece(number, part, _height(part) + (0 if index else head))


def _height(part: ShareItem | str) -> float:
    if isinstance(part, str):
        return 0.75 * ceil(len(part) / _SMALL_LETTERS)
    names = sum(ceil(len(line.name) / _NAME_LETTERS) for line in part.lines)
    return 0.3 + names + sum(_height(line.detail) for line in part.lines) + _height(part.note)


def _sections(document: ShareDocument, page: list[Piece]) -> Iterator[ShareSection]:
    for number, pieces in groupby(page, key=lambda piece: piece.section):
        parts = [piece.part for piece in pieces]
        yield replace(
            document.sections[number],
            items=[part for part in parts if isinstance(part, ShareItem)],
            notes=[part for part in parts if isinstance(part, str)],
        )


def _page(document: ShareDocument, page: Tree | list[ShareSection]) -> dict[str, Any]:
    if not isinstance(page, Tree):
        return {"title": document.title, "sections": list(map(_content, page))}
    height = round(min(_TREE_HEIGHT, 52 * page.height + 20))
    frame = drawing.Frame(_TREE_WIDTH, height, 17, is_printed=True)
    return {"title": page.title, "svg": drawing.svg(page, frame), "width": _TREE_WIDTH}


def _content(section: ShareSection) -> dict[str, Any]:
    return asdict(section) | {"has_keys": section.has_keys, "has_headings": section.has_headings}
