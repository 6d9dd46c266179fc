"""What the costliest game that the limits accept does to a table that plays at the same time."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from time import perf_counter, sleep

from games.files.records import importing
from games.store.access import keys
from games.store.access.roles import Role
from tests.benchmarks import stage
from tests.screens import Game
from tests.security import largest

TOKEN = "t" * 32


def beside(work, client):
    """How long the work took, and how long each entry of another table waited meanwhile."""
    waits, game = [], Game(client)
    with ThreadPoolExecutor(1) as pool:
        start, done = perf_counter(), pool.submit(work)
        while not done.done():
            game = Game(client) if game.version == 12 else game
            sent = perf_counter()
            game.record_hand(client)
            waits.append(perf_counter() - sent)
            sleep(0.05)
    assert done.result() is None or not done.result().is_error
    return perf_counter() - start, waits


def benchmark():
    *sent, correction = largest.entries()
    game_id = largest.written_to_the_log(sent)
    headers = {"Authorization": f"Bearer {keys.mint(game_id, Role.REFEREE)}", "X-CSRFToken": TOKEN}
    record = largest.record(
        most=importing.MOST_ENTRIES, corrections=importing.MOST_CORRECTIONS, hands=100
    )
    with stage.server() as server, server.client() as table:
        stranger = server.client(300, headers=headers, cookies={"csrftoken": TOKEN})
        url, last = f"/api/v1/games/{game_id}", {"id": "x", "after": len(sent), "entry": correction}
        idle = median(beside(partial(sleep, 2), table)[1])
        print(f"  an entry on an idle server: {1000 * idle:.0f} ms")
        for name, work in {
            "first load": partial(stranger.get, url),
            "correction": partial(stranger.post, f"{url}/entries", json=last),
            "referee's page": partial(stranger.get, f"/games/{game_id}/referee"),
            "PDF": partial(stranger.get, f"{url}/scorecard.pdf"),
            "import": partial(stranger.post, "/games/import", data={"text": json.dumps(record)}),
        }.items():
            seconds, waits = beside(work, table)
            usual, worst = median(waits), max(waits)
            print(
                f"  {name:15} {seconds:5.1f} s; another table's entry: median"
                f" {1000 * usual:.0f} ms ({usual / idle:.0f}×), worst {1000 * worst:.0f} ms"
            )


if __name__ == "__main__":
    stage.on_each_database(benchmark)
