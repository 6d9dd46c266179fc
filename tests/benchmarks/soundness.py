"""What it costs to look for damage in a club of 20,000 games, in processor time."""

from random import Random
from time import process_time

from django.db import connection

from games.store.backups import checksums, writing
from games.store.database import damage
from games.store.games import store as games
from games.store.games.models import GameRow
from games.store.log import chain
from games.store.log import events as log
from games.store.log.models import Event
from tests.benchmarks import stage
from tests.benchmarks.archive import copy_evening, past_evening, stored

GAMES = 20_000


def seconds(work):
    start = process_time()
    work()
    return process_time() - start


def benchmark():
    past = past_evening(Random(1))
    longest = GameRow.objects.latest("version").id
    copy_evening(past, GAMES // GameRow.objects.count())
    connection.close()
    print(f"  {stored()}, {damage.file().stat().st_size // 10**6} MB")
    for name, work in {
        "checksumming every table": checksums.renew,
        "SQLite's integrity_check": damage.in_file,
        "checking the checksums": checksums.check,
        "checking every chain": chain.check_all,
        "a backup, with its checks": writing.pack,
    }.items():
        print(f"  {name:26}{seconds(work):6.2f} s")
    rows = Event.objects.filter(stream=longest).order_by("number")
    rows = list(rows.values_list(*log.Stored._fields))
    checking = seconds(lambda: [chain.check(longest, rows) for _ in range(100)])
    whole = seconds(lambda: [games.replayed(longest, None, log.read(longest)) for _ in range(100)])
    print(f"  of reading and replaying a game, checking is {checking / whole:.0%}")


if __name__ == "__main__":
    stage.on_each_database(benchmark, ["sqlite"])
