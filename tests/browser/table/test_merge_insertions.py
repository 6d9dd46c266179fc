"""Both phones put in the hand that the table had forgotten."""

from playwright.sync_api import expect

from tests.browser.table.scorer import Game, hand
from tests.scoring.notation import insert

RECORD = """async (entry) => {
  const { table } = await import("/static/js/table/table.js");
  table.record(entry, { made: Date.now() - 300_000 });
}"""


def test_a_hand_that_both_phones_inserted_is_asked_about(page, server):
    game, forgotten = Game(server, hand(5, 6)), insert(1, hand(7, 4))
    scorer = game.open(page, game.table_key)
    scorer.loses_wifi()
    page.evaluate(RECORD, forgotten)
    game.record(forgotten)
    scorer.finds_wifi()

    expect(scorer.button("Twice")).to_contain_text("19–14")
    scorer.tap("Once")
    scorer.sees("Saved")
    assert game.state["totals"] == [12, 10]
