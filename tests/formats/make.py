"""Stores a club in today's formats, for a release that changes one.

Run: python -m tests.formats.make tests/formats/vN
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import django

from tests.scoring import notation as n

# Between them, every type of entry.
GAMES = [
    (
        {"rules": {"preset": "treseta", "target": 31}},
        [
            *(n.dealer(1), n.four(0, "A"), n.REDEAL, n.hand(7, 4, last_trick=0), n.hand(5, 6)),
            *(
                n.three(1, "2", missing="D"),
                n.trick("3D 4C 5D 6D", busso=0),
                n.trick("2D 4D 7D JD"),
            ),
            *(
                n.show(1, "2C 2S"),
                n.protest(0, reason="È un rifiuto"),
                n.ruling("forfeit_hand", side=1),
            ),
            *(n.correct({5: n.hand(6, 5)}), n.insert(5, n.napoletana(2, "S")), n.claim(0, 1, 3)),
        ],
    ),
    ({"rules": {"preset": "exact"}}, [n.TIME, n.laydown(0, "3D 2D AD KD QD JD 7D 6D 5D 3C")]),
    (
        {"players": ["Niccolò", "Šimić", "=1+1"], "rules": {"preset": "ciapano"}},
        [n.hand(11, 0, 0), n.result(12, 31, 20), n.ruling("points", side=0, points=9)],
    ),
]


def store_a_club(folder, data):
    from django.core.management import call_command
    from django.db import connection

    from games.management.demo.club import fill
    from tests.formats.scores import stored_scores
    from tests.games.pages.api.tables import Table

    call_command("migrate", verbosity=0)
    fill()
    records = []
    for record, entries in GAMES:
        table = Table(**record)
        table.play(*entries)
        records.append({"id": table.id} | table.get("/scorecard.json", table.key).json())
    call_command("backup", folder / "backup.zip")
    (folder / "records.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records))
    (folder / "scores.json").write_text(json.dumps(stored_scores()) + "\n")
    connection.close()
    with ZipFile(folder / "database.zip", "w", ZIP_DEFLATED) as archive:
        archive.write(data / "arbitro.sqlite3", "arbitro.sqlite3")


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(ARBITRO_DATA=scratch, DJANGO_SETTINGS_MODULE="config.settings")
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        store_a_club(target, Path(scratch))
