"""The bracket's one drawing: on the page, the projector, the wall and the shared picture."""

import re
import xml.etree.ElementTree as ET
from io import BytesIO
from itertools import combinations

import pytest
from django.urls import reverse
from pypdf import PdfReader

from games.files.sharing.pictures import as_pictures
from games.files.sharing.tournaments import of_a_bracket
from games.pages.hall import slides
from games.reports.bracket import drawing, knockout, lettering
from games.reports.tournaments import board as boards
from games.store.people.models import Person
from scoring.tournament.plan import Format, SecondChance
from tests.games.files import readers
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db

SHAPES = {
    "two": (2, {}),
    "three, with third place": (3, {"third_place": True}),
    "byes": (24, {"third_place": True}),
    "full": (32, {"third_place": True}),
    "large": (70, {}),
    "play-off": (24, {"second_chance": SecondChance.PLAY_OFF}),
    "consolation": (21, {"second_chance": SecondChance.CONSOLATION}),
    "losers' bracket": (27, {"lives": 2}),
    "afresh": (37, {"lives": 2, "afresh": True}),
}
FRAMES = (slides.SCREEN, drawing.Frame(784, 1038, 32, is_printed=True, is_for_pen=True))
MM = 72 / 25.4


def drawn(size, **plan):
    evening = Evening(size, Format.KNOCKOUT, **plan)
    evening.draw()
    return evening


def words(svg):
    return [text.text for text in ET.fromstring(svg.strip()).findall(".//{*}text")]


def on_the_screen(evening):
    return [one for one in slides.slides(boards.load(evening.id)) if one.kind == "bracket"]


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0 and abs(one.middle - other.middle) < (one.height + other.height) / 2


@pytest.mark.parametrize("shape", SHAPES)
def test_every_match_is_drawn_inside_its_frame_and_clear_of_the_others(shape):
    size, plan = SHAPES[shape]
    evening = drawn(size, **plan)
    trees = knockout.trees(boards.load(evening.id))
    parts = [part for tree in trees for part in tree.parts(6)]
    assert {at for part in parts for at in part.rows} == {at for one in trees for at in one.rows}
    close = (slides.CLOSE_COLUMNS, slides.CLOSE_ROWS)
    parts += [part for tree in trees for part in tree.parts(*close)]
    named = {side.name for part in parts for box in part.boxes.values() for side in box.sides}
    assert len(named - {""}) == size
    for part in parts:
        for frame in FRAMES:
            rects = drawing.Drawing(part, frame).rects.values()
            assert not any(overlap(*two) for two in combinations(rects, 2))
            assert all(one.x >= 0 and one.right <= frame.width for one in rects)
            assert all(one.y >= 0 and one.y + one.height <= frame.height for one in rects)


def test_the_projector_shows_32_on_one_screen():
    slide, *_ = on_the_screen(drawn(32))
    assert {f"Rossi{n} / Neri{n}" for n in range(1, 33)} | {"Final"} <= set(words(slide.content))


def test_the_projector_then_shows_what_is_in_play_in_large_type():
    def large(slides):
        texts = (text for one in slides for text in ET.fromstring(one.content.strip()).iter())
        names = (text for text in texts if text.get("class") == "name")
        return {name.text for name in names if float(name.get("font-size")) >= 24}

    evening = drawn(32)
    _, *halves = on_the_screen(evening)
    assert (len(halves), len(large(halves))) == (2, 32)
    for match in evening.now.unfinished:
        evening.score(match, 21, 9)
    _, last_16 = on_the_screen(evening)
    assert len(large([last_16])) == 16


def test_the_projector_has_no_page_of_byes():
    shown = slides.slides(boards.load(drawn(24).id))
    assert [slide.kind for slide in shown] == ["pairings", "bracket"]
    assert "Bye" not in words(shown[1].content)


def test_a_larger_bracket_is_in_parts_until_the_rest_fits():
    evening = drawn(34)
    whole = words(on_the_screen(evening)[0].content)  # Byes take no room.
    assert {f"Rossi{n} / Neri{n}" for n in range(1, 35)} <= set(whole)
    evening = drawn(64)
    assert len(on_the_screen(evening)) == 3
    for match in evening.now.unfinished:
        evening.score(match, 21, 9)
    assert {"Last 32", "Final"} <= set(words(on_the_screen(evening)[0].content))


def test_a_losers_bracket_gets_close_ups_and_promises_no_second_final():
    evening = drawn(16, lives=2)
    for match in evening.now.unfinished:
        evening.score(match, 21, 9)
    shown = on_the_screen(evening)
    assert [one.title for one in shown] == ["Winners' bracket"] * 2 + ["Losers' bracket"] * 2
    assert "Only if needed" in words(shown[0].content)


def test_a_blank_line_says_which_match_of_another_tree_fills_it():
    evening = drawn(24, second_chance=SecondChance.PLAY_OFF)
    main, play_off = knockout.trees(boards.load(evening.id))
    hints = [hint for box in play_off.boxes.values() for hint in box.hints if hint]
    assert sorted(hints) == sorted(f"Loser of no. {number}" for number in range(1, 13))
    first = next(box for box in main.boxes.values() if box.number == 1)
    evening.score(first.line.match, 21, 9)
    [(at, side)] = [
        (at, box.hints.index("Loser of no. 1"))
        for at, box in play_off.boxes.items()
        if "Loser of no. 1" in box.hints
    ]
    _, play_off = knockout.trees(boards.load(evening.id))
    assert play_off.boxes[at].sides[side].name == first.sides[1].name


@pytest.mark.parametrize(
    ("file", "sheets"), [("bracket-a3.pdf", [(297, 420)]), ("bracket.pdf", [(297, 210)] * 2)]
)
def test_the_wall_gets_32_on_one_a3_or_two_a4(client, file, sheets):
    pdf = client.get(reverse("hall:paper", args=[drawn(32).id, file])).getvalue()
    boxes = (page.mediabox for page in PdfReader(BytesIO(pdf)).pages)
    assert [(round(box.width / MM), round(box.height / MM)) for box in boxes] == sheets
    printed = readers.squeezed("".join(readers.pages(pdf)))
    assert all(f"Rossi{n}/Neri{n}" in printed for n in range(1, 33))


def test_names_on_the_wall_are_large_enough_for_two_metres():
    [tree] = knockout.trees(boards.load(drawn(32).id))
    sizes = re.findall(r'class="name" font-size="([\d.]+)"', drawing.svg(tree, FRAMES[1]))
    assert len(sizes) == 32
    assert min(map(float, sizes)) >= 22


def test_the_shared_picture_is_one_for_each_tree():
    board = boards.load(drawn(32, second_chance=SecondChance.CONSOLATION).id)
    assert len(as_pictures(of_a_bracket(board)).pngs) == 2


def test_a_name_stays_text(client):
    evening = drawn(2, entrant_size=1)
    Person.objects.filter(name="Anna Rossi1").update(name="<b>&Re")
    [slide] = on_the_screen(evening)
    assert "<b>&Re" in words(slide.content)
    pdf = client.get(reverse("hall:paper", args=[evening.id, "bracket.pdf"])).getvalue()
    assert "<b>&Re" in readers.squeezed(readers.pages(pdf)[0])


@pytest.mark.parametrize(
    ("name", "height", "lines"),
    [
        ("Re / Bo", 50, ("Re / Bo",)),
        ("De Santis / Mastrogiovanni", 50, ("De Santis /", "Mastrogiovanni")),
        ("De Santis / Mastrogiovanni", 22, ("De Santis / Mastrogiovanni",)),
        ("W" * 80, 22, ("W" * 15 + "…",)),
    ],
)
def test_a_long_name_breaks_or_shrinks_before_it_is_cut(name, height, lines):
    fitted = lettering.fit(name, 20, 150, height)
    assert fitted.lines == lines
    assert fitted.size * max(map(lettering.ems, lines)) <= 150.01
