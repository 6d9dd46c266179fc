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


def fill():
    """Gives the friendly games' records."""
    from games.management.demo import club
    from tests.formats import sample_games, sample_year

    club.fill()
    sample_year.store()
    return sample_games.store()


def store_a_club(folder, data):
    from django.core.management import call_command
    from django.db import connection

    from tests.formats import club_facts
    from tests.formats.scores import stored_scores

    def write(name, *lines):
        (folder / name).write_text("".join(json.dumps(line) + "\n" for line in lines))

    call_command("migrate", verbosity=0)
    write("records.jsonl", *fill())
    write("tournaments.json", club_facts.downloads(club_facts.TOURNAMENT))
    write("regulations.json", club_facts.downloads(club_facts.REGULATION))
    write("scores.json", stored_scores())
    write("club.json", club_facts.stored_facts())
    call_command("backup", folder / "backup.zip")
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
