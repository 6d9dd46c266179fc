"""Keeps this release's data for later ones to be tested on: `python -m tests.releases`.

Run it once for each release. It plays the demo's evening, whose players are made up.
"""

import json
import os
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

import django

HERE = Path(__file__).parent


def keep(folder, data):
    from django.db import connection

    from games.access.roles import Role
    from games.backups import automatic, writing
    from games.demo.evening import Evening
    from games.site import database
    from games.tables import store
    from games.tables.reading import Reading
    from tests.releases.scores import scores

    database.prepare()
    Evening().play()
    automatic.wait()

    results = scores()
    records = [Reading(store.load(UUID(game)), Role.REFEREE).record() for game in results["games"]]
    (folder / "scores.json").write_text(json.dumps(results) + "\n")
    (folder / "records.jsonl").write_text("".join(f"{json.dumps(game)}\n" for game in records))
    writing.save(folder / "backup.zip")
    connection.close()  # which folds the write-ahead log into the file
    with ZipFile(folder / "database.zip", "w", ZIP_DEFLATED) as archive:
        archive.write(data / "arbitro.sqlite3", "arbitro.sqlite3")


def main():
    project = tomllib.loads((HERE.parent.parent / "pyproject.toml").read_text())["project"]
    folder = HERE / project["version"]
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as data:
        os.environ.update(
            ARBITRO_DATA=data, DATABASE_URL="", DJANGO_SETTINGS_MODULE="config.settings"
        )
        django.setup()
        keep(folder, Path(data))


if __name__ == "__main__":
    main()
