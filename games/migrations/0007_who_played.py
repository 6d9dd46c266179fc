"""No table changes. The cached finishers lose whoever played no game, and careers follow."""

import json
from typing import Any

from django.db import migrations

from games.store.log.chain import Link, faults_in
from scoring.tournament.codec import read_event
from scoring.tournament.evolve import begin, replay
from scoring.tournament.participation import finishers


def count_only_those_who_played(apps: Any, schema_editor: Any) -> None:
    rows = apps.get_model("games", "TournamentRow").objects
    log = apps.get_model("games", "Event").objects.order_by("number")
    for pk in list(rows.filter(finished=True).values_list("pk", flat=True)):
        stored = log.filter(stream=pk).values_list(*Link._fields, "hash")
        sealed = [(Link(*row[:-1]), row[-1]) for row in stored]
        if faults_in(pk, sealed):  # a damaged log cannot improve on the cache
            continue
        events = [read_event(json.loads(link.body)) for link, _hash in sealed]
        rows.filter(pk=pk).update(finishers=finishers(replay(begin(events[0]), events)))
    apps.get_model("games", "RatedTournament").objects.update(basis="")


class Migration(migrations.Migration):
    dependencies = [("games", "0006_memberships")]

    operations = [migrations.RunPython(count_only_those_who_played, migrations.RunPython.noop)]
