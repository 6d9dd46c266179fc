"""Taking back a sheet of several games that was typed at the wrong table."""

import pytest

from tests.games.pages.desk.buttons import button
from tests.games.pages.desk.sets import IN_SETS, TWO_SETS_TO_NONE, type_in


@pytest.fixture
def mistyped(evening_of):
    evening, desk = evening_of(2, match=IN_SETS)
    [match] = evening.draw()
    type_in(desk, match, TWO_SETS_TO_NONE)
    return evening, desk, match


def test_one_press_clears_every_game_so_that_the_right_sheet_can_be_typed(mistyped):
    evening, desk, match = mistyped
    desk.phone.post(*button(desk.get("match", match.id), do="clear_all"))
    assert desk.get("match", match.id).context["tile"].status == "Not begun"
    type_in(desk, match, {1: (30, 41), 2: 1, 4: (30, 41), 5: 1})
    assert evening.fresh(match).set_scores == ((0, 2), (0, 2))


def test_one_game_is_cleared_without_the_others(mistyped):
    evening, desk, match = mistyped
    assert "Clear the result: Set 2, game 3" in desk.read("match", match.id)
    desk.phone.post(*button(desk.get("match", match.id), do="clear6"))
    assert sorted(evening.fresh(match).course.decided) == [1, 2, 4, 5]
