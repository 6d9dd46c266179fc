"""Judging and storing one more entry in a game of 150, beside the `eventsourcing` library.

The library loads a bare aggregate of the same 150 entries and saves one more, in the same kind of
database with the same wait for the disk. It judges nothing and keeps no score.
"""

from random import Random
from statistics import median
from time import perf_counter

from django.conf import settings
from django.db import connection
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from games.store import recording
from games.store.games import store
from games.store.log import locks
from scoring.rules import read_rules
from scoring.tournament.match_plan import Leg, MatchPlan
from tests.benchmarks import stage
from tests.benchmarks.tables import friendly_game
from tests.games.store.tournaments.evening import TABLE, Evening
from tests.scoring.dealing import played_out
from tests.scoring.notation import play

GAMES, LENGTH, TIMED, GOAL = 6, 150, 10, 2.0
TARGET = 151  # a game long enough


class BareGame(Aggregate):
    @event("Recorded")
    def record(self, entry):
        pass


def library():
    database = connection.settings_dict
    if connection.vendor == "postgresql":
        names = {"DBNAME": "NAME", "HOST": "HOST", "PORT": "PORT", "USER": "USER"}
        env = {f"POSTGRES_{name}": str(database[key]) for name, key in names.items()}
        env |= {"PERSISTENCE_MODULE": "eventsourcing.postgres", "POSTGRES_PASSWORD": "unused"}
        return Application(env=env)
    file = str(settings.DATA_DIR / "library.sqlite3")
    application = Application(
        env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": file}
    )
    with application.factory.datastore.transaction(commit=False) as cursor:
        cursor.execute("PRAGMA synchronous")
        assert cursor.fetchone()[0] == 2, "the library must wait for the disk too"
    return application


def seconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def timings(stored, application, rng):
    """Ours and the library's, in turns, for each entry of the hand after the first 150."""
    entries, _end = played_out(rng, stored.game, signalling=0.1)

    def ours(after):
        recording.record(stored.id, entries[after], client_id=str(after), after=after, holder=TABLE)

    def ours_from_nothing(after):
        store._replays._known.clear()
        ours(after)

    def theirs(after):
        loaded = application.repository.get(bare.id)
        loaded.record(entries[after])
        application.save(loaded)

    bare = BareGame()
    with locks.writing(stored.lock):
        for after in range(LENGTH):
            ours(after)
            bare.record(entries[after])
    application.save(bare)
    return [
        (
            seconds(ours, after),
            seconds(theirs, after),
            seconds(ours_from_nothing, after + 1),
            seconds(theirs, after + 1),
        )
        for after in range(LENGTH, LENGTH + TIMED, 2)
    ]


def benchmark():
    rng, application = Random(1), library()
    evening = Evening(2 * GAMES, match=MatchPlan((Leg(read_rules({"target": TARGET})),)))
    kinds = {
        "friendly": [friendly_game(play(target=TARGET).table) for _ in range(GAMES)],
        "tournament": [evening.game(match) for match in evening.draw()],
    }
    for kind, games in kinds.items():
        runs = [run for stored in games for run in timings(stored, application, rng)]
        ours, theirs, cold, theirs_again = (1000 * median(each) for each in zip(*runs, strict=True))
        print(
            f"  {kind:10} {ours:.2f} ms, library {theirs:.2f} ms:"
            f" {theirs / ours:.2f} times as fast (goal: at least {GOAL});"
            f" not in memory {cold:.2f} ms: {theirs_again / cold:.2f}"
        )
    application.close()


if __name__ == "__main__":
    stage.on_each_database(benchmark)
