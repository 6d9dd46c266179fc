"""The desk on a phone, at a knockout that is all on paper."""

import pytest
from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import Format
from tests.games.store.tournaments.evening import Evening
from tests.scoring.tournament.club import TO_21

pytestmark = pytest.mark.usefixtures("server")


@pytest.mark.parametrize(("width", "height"), [(360, 740), (375, 667)])
def test_the_first_table_needs_no_scrolling_and_a_double_tap_counts_once(new_phone, width, height):
    best_of_three = MatchPlan((TO_21,) * 3, best_of=True)
    evening = Evening(24, Format.KNOCKOUT, best_of_three, tables=6, minutes=40)
    match = evening.draw()[0]
    key = keys.mint(keys.CLUB, Role.ORGANISER)
    page = new_phone(key, viewport={"width": width, "height": height}, locale="it")
    page.goto(f"/desk/{evening.id}/")
    first = page.locator(".tiles .tile").first

    expect(first).to_be_in_viewport(ratio=1)
    expect(page.locator(f"a[href$='{match.id}']")).to_have_count(1)

    place = first.bounding_box()["y"]
    first.get_by_role("button").last.dblclick()

    expect(page.locator("#tapped")).to_be_in_viewport(ratio=1)
    assert first.bounding_box()["y"] == place  # or a hurried tap would fall on another table
    assert evening.fresh(match).course.score == (0, 1)
