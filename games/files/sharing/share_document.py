"""Whatever is shared, described once, in a shape that fits a phone's width."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.files.formats.grids import dotted
from games.reports.bracket.trees import Tree


@dataclass(frozen=True)
class ShareLine:
    name: str
    figures: Sequence[str] = ()
    """One for each heading of the section. The last matters most."""
    detail: str = ""
    won: bool = False


@dataclass(frozen=True)
class ShareItem:
    """Lines that stay together: one for a place in a table, one for each side of a match."""

    key: str
    lines: Sequence[ShareLine]
    note: str = ""


@dataclass(frozen=True)
class ShareSection:
    title: str = ""
    items: Sequence[ShareItem] = ()
    key_heading: str = ""
    """As in "Table". Places need none."""
    headings: Sequence[str] = ("",)
    notes: Sequence[str] = ()

    @property
    def has_keys(self) -> bool:
        return any(item.key for item in self.items)

    @property
    def has_headings(self) -> bool:
        return bool(self.key_heading) or any(self.headings)


@dataclass(frozen=True)
class ShareDocument:
    title: str
    occasion: str
    sections: Sequence[ShareSection]
    club: str = ""
    trees: Sequence[Tree] = ()
    """A bracket, which pictures show in place of the sections."""

    def __str__(self) -> str:
        return dotted(self.title, self.occasion)
