"""An entry, the desk and the standings with ten times the stored games, beside the usual number.

Two servers take turns, each on its own database, with the same tournament in play in both.
"""

import asyncio
import os
from contextlib import closing
from dataclasses import replace
from random import Random
from statistics import median
from time import perf_counter
from uuid import uuid4

from django.conf import settings
from django.db import connection

from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.games.models import GameRow
from games.store.log import chain, locks
from games.store.log.models import Event
from games.store.people.models import Person
from games.store.tournaments.models import TournamentRow
from tests.benchmarks import stage
from tests.benchmarks.phone import Phone
from tests.benchmarks.tables import tournament_tables

TABLES, USUAL_EVENINGS, SAMPLES, GOAL = 16, 20, 12, 1.2


def past_evening(rng):
    """Two rounds from paper, and a third trick by trick."""
    evening, tables = tournament_tables(TABLES, rng)
    with locks.writing(evening.id):
        for table in tables:
            table.record(table.left)
    return evening.id


def copy_stream(original, copy):
    """Sealed anew, since a hash covers its stream's id. Gives the copy's last hash."""
    rows = Event.objects.filter(stream=original).order_by("number")
    events, previous = [], ""
    for client_digest, *link in rows.values_list("client_digest", *chain.Link._fields):
        previous = chain.seal(copy, link, previous)
        events.append((copy.hex, client_digest, previous, *link))
    columns = ["stream", "client_digest", "hash", *chain.Link._fields]
    places = ", ".join(["%s"] * len(columns))
    insert = f"INSERT INTO games_event ({', '.join(columns)}) VALUES ({places})"
    connection.cursor().executemany(insert, events)
    return previous


def copy_evening(tournament_id, times):
    """Under new ids, with people and keys. Playing each would take minutes, and none is read."""
    for _ in range(times):
        with locks.writing(tournament_id):
            row = TournamentRow.objects.get(pk=tournament_id)
            games = list(GameRow.objects.filter(tournament_id=tournament_id))
            for each in (row, *games):
                original, each.id = each.id, uuid4()
                each.head = copy_stream(original, each.id)
            for game in games:
                game.tournament_id, game.scope = row.id, str(uuid4())
            row.finished = True
            TournamentRow.objects.bulk_create([row])
            GameRow.objects.bulk_create(games)
            Person.objects.bulk_create(Person(name=uuid4().hex) for _ in range(4 * TABLES))
            Key.objects.bulk_create(
                Key(digest=uuid4().hex, scope=game.scope, role=Role.TABLE, kind=Key.Kind.PHONE)
                for game in games
            )


def copy_database():
    """The address of a copy of the database as it is now."""
    if connection.vendor == "sqlite":
        file = settings.DATA_DIR / "usual.sqlite3"
        connection.cursor().execute("VACUUM INTO %s", [str(file)])
        return f"sqlite:///{file.as_posix()}"
    name = connection.settings_dict["NAME"]
    connection.close()
    connection.close_pool()
    with connection._nodb_cursor() as cursor:
        cursor.execute(f"CREATE DATABASE usual TEMPLATE {name}")
    return os.environ["DATABASE_URL"].replace(name, "usual")


async def seconds(request):
    start = perf_counter()
    await request
    return perf_counter() - start


async def sample(server, table, tournament_id, organiser):
    with closing(Phone(server, table.secret)) as phone, closing(Phone(server, organiser)) as desk:
        return (
            await seconds(table.send_next(phone)),
            await seconds(desk.get(f"/desk/{tournament_id}/")),
            await seconds(phone.get(f"/t/{tournament_id}/standings")),
        )


async def compare(servers, tables, tournament_id, organiser):
    """For each server, the median seconds of an entry, the desk and the standings."""
    samples = {server: [] for server in servers}
    for table in tables:
        copies = {server: replace(table) for server in servers}
        for _ in range(SAMPLES):
            for server, copy in copies.items():
                samples[server].append(await sample(server, copy, tournament_id, organiser))
    return [map(median, zip(*each, strict=True)) for each in samples.values()]


def stored():
    return f"{GameRow.objects.count()} games and {Event.objects.count()} events"


def benchmark():
    rng = Random(1)
    past = past_evening(rng)
    copy_evening(past, USUAL_EVENINGS - 2)
    evening, tables = tournament_tables(TABLES, rng)
    organiser = keys.mint(keys.CLUB, Role.ORGANISER)
    few, usual_database = stored(), copy_database()
    copy_evening(past, 9 * USUAL_EVENINGS)
    print(f"  {stored()}, beside {few}")
    with stage.server(usual_database) as usual, stage.server() as grown:
        medians = asyncio.run(compare([usual, grown], tables, evening.id, organiser))
    for work, before, after in zip(("an entry", "the desk", "standings"), *medians, strict=True):
        print(
            f"  {work:9} {1000 * after:5.1f} ms, beside {1000 * before:5.1f} ms:"
            f" {after / before:.2f} (goal: at most {GOAL})"
        )


if __name__ == "__main__":
    stage.on_each_database(benchmark)
