"""Members' pages, the roll of honour and the ratings, with ten times the usual archive.

Two servers take turns, each on its own database. `--small` only shows that the benchmark runs.
"""

import asyncio
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import median
from time import perf_counter
from uuid import uuid4

from django.urls import reverse

from games.store.careers import upkeep
from games.store.careers.models import Appearance
from games.store.games.models import GameRow
from games.store.log import events as log
from games.store.log import locks
from games.store.people import notes
from games.store.people.models import Person
from games.store.tournaments.models import TournamentRow
from scoring.tournament.codec import read_event, write_event
from scoring.tournament.events import Listed
from tests.benchmarks import stage
from tests.benchmarks.archive import copy_database, copy_stream, seconds
from tests.benchmarks.phone import Phone
from tests.games.store.tournaments.evening import Evening

USUAL_TOURNAMENTS, MEMBERS_A_TOURNAMENT, PAIRS, ROUNDS = 50, 4, 16, 5
SAMPLES, PAGE_GOAL, REBUILD_GOAL = 60, 1.5, 12


def routes(archive):
    return {
        "a member's page": reverse("careers:member", args=[archive.member]),
        "one who never missed": reverse("careers:member", args=[archive.regular]),
        "the roll of honour": reverse("careers:honours"),
        "the API's list": reverse("api:tournaments"),
    }


class Archive:
    """Copies of one evening, with made-up members drawn by lot. Playing each would take minutes."""

    def __init__(self):
        self.rng = Random(1)
        self.first = Evening(PAIRS, rounds=ROUNDS)
        entrants = self.first.play_to_the_end().entrants.values()
        self.people = [person for entrant in entrants for person in entrant.players]
        self.regular, self.member = self.people[0], self.people[-1]
        self.events = [(one.actor, read_event(one.body)) for one in log.read(self.first.id)]
        self.games = list(GameRow.objects.filter(tournament_id=self.first.id))
        self.game_ids = [game.id for game in self.games]

    def grow_to(self, tournaments):
        """The new tournaments are played by the new members, and by the regular."""
        stored = TournamentRow.objects.count()
        wanted = MEMBERS_A_TOURNAMENT * tournaments - Person.objects.count()
        new = (Person(name=f"Socio {uuid4().hex[:8]}", member=True) for _ in range(wanted))
        pool = [person.pk for person in Person.objects.bulk_create(new)]
        if len(pool) < len(self.people) or stored == 1:
            pool += self.people[1:]
        with locks.writing(self.first.id):
            for number in range(stored, tournaments):
                players = [self.regular, *self.rng.sample(pool, len(self.people) - 1)]
                self.rng.shuffle(players)
                self._copy(dict(zip(self.people, players, strict=True)), number)

    def _copy(self, instead, number):
        row, head = TournamentRow.objects.get(pk=self.first.id), None
        row.id, row.day = uuid4(), date(2020, 1, 1) + timedelta(days=4 * number)
        for index, (actor, event) in enumerate(self.events):
            body = write_event(_played_by(instead, event))
            head = log.append(row.id, body, after=head, actor=actor, client_id=str(index)).head
        row.head, row.name_id = head.hash, notes.keep(f"Cup {number}")
        row.finishers = [[[instead[one] for one in people], at] for people, at in row.finishers]
        for game, original in zip(self.games, self.game_ids, strict=True):
            game.id, game.tournament_id, game.scope = uuid4(), row.id, str(uuid4())
            game.head = copy_stream(original, game.id)
        TournamentRow.objects.bulk_create([row])
        GameRow.objects.bulk_create(self.games)


def _played_by(instead, event):
    if not isinstance(event, Listed):
        return event
    players = tuple(instead[person] for person in event.entrant.players)
    return Listed(replace(event.entrant, players=players))


def rebuilding():
    Appearance.objects.all().delete()  # so that each begins with nothing to replace
    start = perf_counter()
    upkeep.rebuild()
    return perf_counter() - start


async def compare(servers, path):
    """For each server, the median seconds of the page."""
    with closing(Phone(servers[0])) as one, closing(Phone(servers[1])) as other:
        samples = [[await seconds(each.get(path)) for each in (one, other)] for _ in range(SAMPLES)]
    return map(median, zip(*samples, strict=True))


def stored():
    counts = (model.objects.count() for model in (TournamentRow, Person, GameRow))
    return "{} tournaments, {} members and {} games".format(*counts)


def report(work, before, after, goal):
    print(
        f"  {work:22} {1000 * after:7.1f} ms, beside {1000 * before:6.1f} ms:"
        f" {after / before:.2f} (goal: at most {goal})"
    )


def benchmark(usual_size):
    archive = Archive()
    archive.grow_to(usual_size)
    usual_rebuild = median(rebuilding() for _ in range(3))
    few, usual_database = stored(), copy_database()
    archive.grow_to(10 * usual_size)
    print(f"  {stored()}, beside {few}")
    report("every rating", usual_rebuild, rebuilding(), REBUILD_GOAL)
    with stage.server(usual_database) as usual, stage.server() as grown:
        for work, path in routes(archive).items():
            report(work, *asyncio.run(compare([usual, grown], path)), PAGE_GOAL)


if __name__ == "__main__":
    size = USUAL_TOURNAMENTS
    if "--small" in sys.argv:
        sys.argv.remove("--small")
        size = 8
    stage.on_each_database(partial(benchmark, size))
