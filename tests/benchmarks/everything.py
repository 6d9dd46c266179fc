"""Every page, file and command, in a usual club and in one ten times its size.

The routes are those of the test of roles, which fails on one that it does not know. Each is asked
for by a stranger if he may, just after a change. Times are processor time, with that of children.
"""

import argparse
import json
import multiprocessing
import os
import secrets
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

import psutil
from django.conf import settings
from django.core.management import get_commands
from django.urls import get_resolver

from games.reports.games.game_view import GameView
from games.reports.tournaments import board as boards
from games.server.application import shorten_pauses
from games.store import start
from games.store.access.roles import Role
from tests.benchmarks import stage
from tests.benchmarks.grown_club import GrownClub
from tests.security.club import undone
from tests.security.routes import routes
from tests.security.urls import route_names
from tests.server import MANAGE

WORST, GROWTH_GOAL, MEMORY_GOAL = 10, 12, 300
QUICK_SECONDS = 0.25  # what takes less is tried three times, and the best is kept
LONGEST_WORD = 25  # in an address; anything longer is an id or a signature
ALIKE_IN_ANY_CLUB = {"demo", "playout", "pocket", "refresh_translations", "windows"}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """Beyond the idle process."""
    is_public: bool
    is_refused: bool


@contextmanager
def watching_memory():
    """Gives a list of how far this process and its children have grown, in bytes."""
    me, done, sizes = psutil.Process(), threading.Event(), [0]
    idle = me.memory_info().rss

    def watch():
        while not done.wait(0.02):
            with suppress(psutil.Error):
                sizes.append(sum(one.memory_info().rss for one in (me, *me.children())) - idle)

    threading.Thread(target=watch).start()
    try:
        yield sizes
    finally:
        done.set()


def cost(work, *, is_public=False):
    def clock():
        return time.thread_time() + os.times().children_user + os.times().children_system

    def once():
        boards._newest_board.cache_clear()
        began = clock()
        statuses.append(work() or HTTPStatus.OK)
        return clock() - began

    statuses = []
    with watching_memory() as sizes:
        seconds = once()
    if seconds < QUICK_SECONDS:
        seconds = min(once(), once())
    return Cost(seconds, max(sizes) / 1024**2, is_public, statuses[0] >= HTTPStatus.BAD_REQUEST)


def requests(club):
    """Each route; and the pages of a tournament again, for each other kind of tournament."""
    known = routes(club)
    assert {route.name for route in known} == set(route_names(get_resolver()))
    for route in known:
        words = [one for one in route.args if isinstance(one, str) and len(one) < LONGEST_WORD]
        name = " ".join([route.name, *words, *["(friendly)"] * (club.friendly.id in route.args)])
        for method in ("get", "post"):
            if getattr(route, method):
                yield f"{method} {name}", route, method
        if route.get and route.args[:1] == (club.evening.id,) and club.match.id not in route.args:
            for kind in ("league", "evenings", "past"):
                other = route._replace(args=(getattr(club, kind).id, *route.args[1:]))
                if (
                    route.name not in ("sharing:round", "hall:paper")
                    or "standings.pdf" in route.args
                ):
                    yield f"get {name} ({kind})", other, "get"


def ask(club, route, method, role):
    with undone():
        answer = route.ask(club.phone(role), method)
        body = b"".join(answer) if answer.streaming else answer.content
    assert answer.status_code < 500, route
    assert b"too large to make" not in body, route
    return answer.status_code


def commands(club, folder):
    def run(*arguments, data=settings.DATA_DIR, typed=""):
        env, command = os.environ | {"ARBITRO_DATA": str(data)}, [*MANAGE, *map(str, arguments)]
        subprocess.run(command, env=env, input=typed, text=True, capture_output=True, check=True)

    def serve():
        with stage.server():
            pass

    record, roster, backup = folder / "game.json", folder / "pairs.txt", folder / "club.zip"
    record.write_text(json.dumps(GameView(club.game, Role.REFEREE).record()), encoding="utf-8")
    pairs = (name.full for name in boards.load(club.evening.id).names.values())
    roster.write_text("\n".join(pairs), encoding="utf-8")
    known = {
        "referee": partial(run, "referee", record),
        "roster": partial(run, "roster", roster),
        "verify": partial(run, "verify"),
        "backup": partial(run, "backup", backup),
        "restore": partial(run, "restore", backup, data=folder / "another club"),
        "organiser": partial(run, "organiser"),
        "serve": serve,
    }
    ours = {name for name, app in get_commands().items() if app == "games"}
    assert ours - ALIKE_IN_ANY_CLUB == known.keys()
    return known


def walk(scale, seed, only):
    start.prepare()
    club, costs = GrownClub(scale, seed), {}
    shorten_pauses()  # as the server does, or a page would be charged for collecting the whole club
    for name, route, method in requests(club):
        is_public = "stranger" in getattr(route, method)
        work = partial(ask, club, route, method, "stranger" if is_public else "organiser")
        if only in name:
            costs[name] = cost(work, is_public=is_public)
    with tempfile.TemporaryDirectory() as folder:
        chosen = commands(club, Path(folder)) if only in "arbitro" else {}
        return costs | {f"arbitro {name}": cost(work) for name, work in chosen.items()}


def in_a_club_of_its_own(*arguments):
    """Settings are read once, so each club gets a process."""
    spawn = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as data, ProcessPoolExecutor(1, spawn) as apart:
        os.environ |= {"ARBITRO_DATA": data, "DATABASE_URL": ""}
        return apart.submit(walk, *arguments).result()


def report(usual, grown):
    growth = {name: grown[name].seconds / usual[name].seconds for name in grown}
    orders = {
        "time": lambda name: grown[name].seconds,
        "memory": lambda name: grown[name].megabytes,
        "growth": growth.get,
    }
    for title, key in orders.items():
        print(f"The worst of {len(grown)} by {title}; * is open to strangers")
        for name in sorted(grown, key=key, reverse=True)[:WORST]:
            before, after = usual[name], grown[name]
            print(
                f"  {name + '*' * after.is_public:48} {1000 * before.seconds:6.0f} ms,"
                f" then {1000 * after.seconds:6.0f} ms ({growth[name]:4.1f})"
                f" {after.megabytes:4.0f} MB"
            )
    refused = (name for name in grown if grown[name].is_refused)
    print(f"Timed only as far as a refusal: {', '.join(refused)}")
    memory = max((each.megabytes for each in grown.values() if each.is_public), default=0)
    print(f"Growth: {max(growth.values()):.1f} (goal: at most {GROWTH_GOAL})")
    print(f"Memory for a stranger: {memory:.0f} MB (goal: at most {MEMORY_GOAL})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--only", default="", help="a part of the names to walk")
    options = parser.parse_args()
    print(f"Seed {options.seed}", flush=True)
    report(*(in_a_club_of_its_own(scale, options.seed, options.only) for scale in (1, 10)))
