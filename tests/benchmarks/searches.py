"""What a stranger's long searches do to a table that plays at the same time."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from time import perf_counter, sleep

from tests.benchmarks import stage
from tests.benchmarks.limits import beside
from tests.games.pages.playout.hands import query, whole_hand

SECONDS, STRANGERS, RETRY_SECONDS = 8, 10, 3


def search(server):
    """As the page does it, for a whole hand of three players, which outlasts the benchmark."""
    end, address = perf_counter() + SECONDS, "/playout" + query(whole_hand(1, seats=3))
    with server.client(headers={"X-Search": "1"}) as phone:
        while perf_counter() < end:
            with phone.stream("GET", address) as answer:
                for line in answer.iter_lines():
                    if json.loads(line)["state"] == "waiting":
                        sleep(RETRY_SECONDS)
                    if perf_counter() > end:
                        return


def crowd(server):
    with ThreadPoolExecutor(STRANGERS) as pool:
        list(pool.map(search, [server] * STRANGERS))


def benchmark():
    with stage.server() as server, server.client() as table:
        for name, work in {
            "no search": partial(sleep, SECONDS),
            "one search": partial(search, server),
            f"{STRANGERS} phones searching": partial(crowd, server),
        }.items():
            waits = beside(work, table)[1]
            usual, worst = 1000 * median(waits), 1000 * max(waits)
            print(f"  {name:20} a table's entry: median {usual:.0f} ms, worst {worst:.0f} ms")


if __name__ == "__main__":
    stage.on_each_database(benchmark)
