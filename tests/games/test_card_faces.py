"""The sheet of drawings, read as cards.css cuts it."""

import re
from importlib.resources import files
from xml.etree import ElementTree as ET

import pytest

from scoring.cards import PACK, SUITS

STATIC = files("games") / "static"
SHEET = ET.fromstring((STATIC / "img" / "cards.svg").read_bytes())
BY_ID = {element.get("id"): element for element in SHEET.iter()}
STYLE = (STATIC / "css" / "cards.css").read_text(encoding="utf-8")
COLUMNS = dict(re.findall(r'data-card\^="(.)"\] \{[^}]*--column: (\d)', STYLE))

SIGNS = ["coin", "cup", "sword", "baton", "diamond", "heart", "spade", "club"]
ITALIAN_FIGURES = {"J": "knave", "Q": "horseman", "K": "king"}
FRENCH_FIGURES = {"J": "jack-half", "Q": "queen-half", "K": "king-half"}
SUBJECTS = {*SIGNS, *ITALIAN_FIGURES.values(), *FRENCH_FIGURES.values()}


def drawn(element, x=0.0, y=0.0):
    """Each sign or figure in it, with its column and row among the faces."""
    shift = re.match(r"translate\(([\d.]+) ?([\d.]*)\)", element.get("transform", ""))
    x += float(element.get("x", 0)) + float(shift[1] if shift else 0)
    y += float(element.get("y", 0)) + float((shift and shift[2]) or 0)
    name = element.get("href", "").removeprefix("#")
    if name in SUBJECTS:
        yield name, (x // 70, (y - 600) // 100)
    else:
        for part in [BY_ID[name]] if name else element:
            yield from drawn(part, x, y)


@pytest.mark.parametrize(
    ("first_row", "figures", "halves"),
    [(0, ITALIAN_FIGURES, 1), (4, FRENCH_FIGURES, 2)],
    ids=["italian", "french"],
)
def test_each_face_has_as_many_signs_as_its_rank_or_a_figure_with_one(first_row, figures, halves):
    everything = list(drawn(SHEET[-1]))
    for card in PACK:
        row = first_row + SUITS.index(card.suit)
        face = [name for name, cell in everything if cell == (int(COLUMNS[card.rank]), row)]
        if card.rank in figures:
            expected = [figures[card.rank], SIGNS[row]] * halves
        else:
            expected = [SIGNS[row]] * int(card.rank.replace("A", "1"))
        assert sorted(face) == sorted(expected), card
