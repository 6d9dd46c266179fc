"""The hall screen on a 1280×720 projector."""

import pytest
from playwright.sync_api import expect

from games.reports.tournaments.names import entrant_names
from games.store.people.models import Person
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import Format
from tests.games.store.tournaments.evening import Evening
from tests.scoring.tournament.club import CIAPANO

pytestmark = pytest.mark.usefixtures("server")

PROJECTOR = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}
SLIDE_MS = 10_000

# The names on the slide that are whole, inside the display, and of at least that many pixels.
LEGIBLE = """(names, least) => names
    .filter((name) => {
        const box = name.getBoundingClientRect();
        return box.right <= innerWidth && box.bottom <= innerHeight
            && name.scrollHeight <= name.clientHeight + 4
            && parseFloat(getComputedStyle(name).fontSize) >= least;
    })
    .map((name) => name.textContent)"""

BOXED = """(names) => names
    .filter((name) => {
        const own = name.getBoundingClientRect();
        const box = name.parentNode.querySelector("rect").getBoundingClientRect();
        return own.right <= box.right && box.bottom <= innerHeight && own.height >= 14;
    })
    .map((name) => name.textContent)"""


@pytest.fixture
def projector(new_phone):
    page = new_phone(**PROJECTOR)
    page.clock.install()
    return page


def watch_one_cycle(projector, least):
    """The legible names under each title, as the slides turn with nobody touching them."""
    seen = {}
    for _slide in range(projector.locator(".slide").count()):
        slide = projector.locator(".slide:visible")
        names = slide.locator(".name").evaluate_all(LEGIBLE, least)
        seen.setdefault(slide.locator("h2").text_content(), set()).update(names)
        projector.clock.fast_forward(SLIDE_MS)
    return seen


def everyone(evening):
    return {str(name) for name in entrant_names(evening.now).values()}


def test_every_pair_appears_in_large_type_paging_without_a_touch(projector):
    evening = Evening(33)
    Person.objects.filter(name="Anna Rossi1").update(name="Anna Mastrogiacomo")
    Person.objects.filter(name="Bruno Neri1").update(name="Bruno Della Castiglione")
    match, *_ = evening.draw()
    evening.score(match, 21, 15)

    projector.goto(f"/t/{evening.id}/screen")

    seen = watch_one_cycle(projector, least=32)
    assert seen == {"Round 1": everyone(evening), "Standings": everyone(evening)}
    expect(projector.locator(".slide:visible .folio")).to_have_text("1 / 8")
    expect(projector.locator(".qr svg")).to_be_in_viewport(ratio=1)


def test_tables_of_five_fit_too(projector):
    evening = Evening(15, Format.INDIVIDUAL, MatchPlan((CIAPANO,)), table_size=5)
    evening.draw()
    evening.play()

    projector.goto(f"/t/{evening.id}/screen")

    assert watch_one_cycle(projector, least=26)["Round 1"] >= everyone(evening)


def test_a_bracket_of_32_is_whole_on_one_screen_with_each_name_in_its_box(projector):
    evening = Evening(32, Format.KNOCKOUT)
    Person.objects.filter(name="Anna Rossi1").update(name="Anna Mastrogiacomo")
    evening.draw()

    projector.goto(f"/t/{evening.id}/screen")
    for _ in range(3):  # back past the two close-ups
        projector.keyboard.press("ArrowLeft")

    names = projector.locator(".slide:visible .bracket .name").evaluate_all(BOXED)
    assert set(names) == everyone(evening)


def test_a_result_keeps_the_slide_and_a_draw_goes_back_to_the_pairings(new_phone):
    evening = Evening(4)
    first, second = evening.draw()
    evening.score(first, 21, 15)
    projector = new_phone(**PROJECTOR)
    projector.goto(f"/t/{evening.id}/screen")
    projector.get_by_role("button", name="Pause").click()
    projector.keyboard.press("ArrowRight")
    slide = projector.locator(".slide:visible")

    evening.score(second, 21, 3)
    expect(slide).to_contain_text("+18")
    evening.draw()

    expect(slide.locator("h2")).to_have_text("Round 2")


def test_no_partner_is_cut_off_by_long_surnames(projector):
    evening = Evening(4)
    for person, letter in zip(Person.objects.order_by("pk"), "abcdefgh", strict=True):
        person.name = f"Ada Della Mastrogiovanni-Castiglion{letter}"
        person.save()
    evening.draw()
    projector.goto(f"/t/{evening.id}/screen")

    assert watch_one_cycle(projector, least=18)["Round 1"] == everyone(evening)


def test_a_long_word_in_the_title_is_made_smaller_and_not_broken(projector):
    evening = Evening(2)
    projector.goto(f"/t/{evening.id}/screen")
    title = projector.locator("#slides h1")

    title.evaluate("(title) => (title.textContent = 'Intercomprensoriale')")
    projector.keyboard.press("ArrowRight")

    assert title.evaluate("(title) => title.scrollWidth <= title.clientWidth")
    assert title.evaluate("(title) => title.clientHeight < 2 * parseFloat(title.style.fontSize)")
