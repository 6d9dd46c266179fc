"""What an entry costs the phones at its table."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

from tests.benchmarks.table_page import TablePage
from tests.browser.table.scorer import Game, hand

OPENING = [("GET", ""), ("GET", "/entries")]


def in_browsers(game, new_phone):
    """The requests of a scorer's phone and of the other, for two hands after the first."""
    requests = [], []

    def opened(made):
        page = new_phone()
        page.on("request", lambda sent: made.append((sent.method, urlsplit(sent.url).path)))
        with page.expect_response("**/entries"):
            return game.open(page, game.table_key)

    scorer, other = map(opened, requests)
    for points, score in ((5, (12, 10)), (3, (15, 18))):
        scorer.enter_hand(points)
        scorer.sees_score(*score)
        other.sees_score(*score)
    return requests


async def in_benchmarks(game):
    pages = [await TablePage(game.server, game.id, game.table_key).open() for _ in range(2)]
    with closing(pages[0]) as scorer, closing(pages[1]) as other:
        for after, entry in enumerate([hand(5, 6), hand(3, 8)], 1):
            await scorer.send(after, entry)
            await asyncio.wait_for(other.shows(after + 1), 20)
    return scorer.requests, other.requests


def to_the_api(game, requests):
    path = f"/api/v1/games/{game.id}"
    return [(verb, url.removeprefix(path)) for verb, url in requests if url.startswith("/api/")]


def test_an_entry_is_one_request_in_a_browser_and_in_the_benchmarks(new_phone, server):
    real, modelled = Game(server, hand(7, 4)), Game(server, hand(7, 4))
    expected = [[*OPENING, ("POST", "/entries"), ("POST", "/entries")], OPENING]

    assert [to_the_api(real, made) for made in in_browsers(real, new_phone)] == expected
    with ThreadPoolExecutor() as apart:  # Playwright has this thread's event loop
        requests = apart.submit(asyncio.run, in_benchmarks(modelled)).result()
    assert [to_the_api(modelled, made) for made in requests] == expected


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
