"""How a game's end looks on a phone that has no connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.scorer import ALL_TO_THE_LEADER, Game, hand, trick


def test_an_unsent_last_trick_that_reaches_the_target_is_followed_by_no_pack(page, server):
    game = Game(server, hand(10, 1), hand(10, 1), *map(trick, ALL_TO_THE_LEADER[:9]))
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.play(ALL_TO_THE_LEADER[9])
    scorer.sees("That looks like the last hand.")
    scorer.sees_score(31, 2)
    expect(page.locator(".pack")).to_have_count(0)
    scorer.tap("Undo")
    scorer.sees("Trick 10: Bruno to play")


@pytest.mark.parametrize(
    ("seats", "preset"), [(4, "classic"), (4, "exact"), (3, "classic"), (4, "ciapano")]
)
def test_an_unsent_last_trick_shows_the_score_that_the_server_will_give(
    page, server, seats, preset
):
    game = Game(server, seats=seats, rules={"preset": preset})
    pack = [rank + suit for suit in "DCSB" for rank in "4A5K36Q72J"]
    *tricks, last = (pack[first : first + seats] for first in range(0, 41 - seats, seats))
    game.record(*map(trick, tricks))
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.play(last)
    scorer.sees("not sent yet")
    foreseen = page.locator(".scoreboard .score").all_inner_texts()
    scorer.finds_wifi()
    scorer.waits_until_saved()
    scorer.sees_score(*foreseen)
