"""What an entry costs the phones at its table."""

import json
from urllib.parse import urlsplit

from tests.browser.table.scorer import Game, hand


def requests_of(page):
    made = []
    page.on("request", lambda sent: made.append((sent.method, urlsplit(sent.url).path)))
    return made


def test_an_entry_is_one_request_of_its_scorer_and_none_of_the_other_phone(new_phone, server):
    game = Game(server)
    scorer, other = game.open(new_phone(), game.table_key), game.open(new_phone(), game.table_key)
    game.record(hand(7, 4))
    scorer.sees_score(7, 4)
    other.sees_score(7, 4)
    by_the_scorer, by_the_other = requests_of(scorer.page), requests_of(other.page)

    for points, score in ((5, (12, 10)), (3, (15, 18))):
        scorer.enter_hand(points)
        scorer.sees_score(*score)
        other.sees_score(*score)

    assert by_the_scorer == [("POST", f"/api/v1/games/{game.id}/entries")] * 2
    assert by_the_other == []


def test_a_phone_that_missed_entries_fetches_them(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.loses_wifi()
    game.record(hand(7, 4), hand(5, 6))
    scorer.finds_wifi()
    scorer.sees_score(12, 10)

    kept = page.evaluate(
        "id => Object.entries(localStorage).find(([k]) => k.endsWith(id))[1]", f"ledger:{game.id}"
    )
    assert json.loads(kept)["entries"] == game.entries
