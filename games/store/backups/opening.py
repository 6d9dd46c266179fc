"""Opens a backup, and refuses it unless all of it is as it was written."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.db.models import Model

from games.store.backups import removals, schema
from games.store.backups.writing import FORMAT, MANIFEST, member
from games.store.log import chain
from games.store.log.models import Event

# What unzipping, decoding and converting raise for bytes that are not what they should be.
UNREADABLE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(ValueError, KeyError, TypeError, ValidationError),
)


class BadBackup(Exception):
    """Its text names the file and says what is wrong with it."""


class NewerBackup(BadBackup):
    pass


def stored_rows(archive: ZipFile, table: str) -> Iterator[dict[str, Any]]:
    with archive.open(member(table)) as lines:
        yield from map(json.loads, lines)


class Backup:
    def __init__(self, path: Path, archive: ZipFile) -> None:
        self.path = path
        self._archive = archive
        manifest = json.loads(archive.read(MANIFEST))
        if manifest["format"] > FORMAT or not schema.is_known(manifest["migration"]):
            raise NewerBackup(f"{path} was made by a newer Arbitro: upgrade, then restore it.")
        self.migration: str = manifest["migration"]
        self.made = datetime.fromisoformat(manifest["made"])
        self.counts: dict[str, int] = manifest["rows"]
        self.is_of_a_damaged_club = bool(manifest.get("damaged"))
        self.models = schema.models_at(self.migration)

    def rows(self, model: type[Model]) -> Iterator[dict[str, Any]]:
        fields = schema.fields_of(model)
        for row in stored_rows(self._archive, model._meta.db_table):
            yield {column: field.to_python(row[column]) for column, field in fields.items()}

    def removals_since(self) -> removals.Removals:
        return removals.of_club(next(stored_rows(self._archive, removals.KEYS), None))

    def faults(self) -> Iterator[str]:
        for model in self.models:
            table = model._meta.db_table
            if table == Event._meta.db_table and not self.is_of_a_damaged_club:
                yield from self._chain_faults(model)
            if sum(1 for _ in self.rows(model)) != self.counts[table]:
                yield f"{table} should have {self.counts[table]} rows"

    def _chain_faults(self, model: type[Model]) -> Iterator[str]:
        link_of = itemgetter(*chain.Link._fields)
        for stream, events in groupby(self.rows(model), itemgetter("stream")):
            sealed = ((chain.Link(*link_of(event)), event["hash"]) for event in events)
            for fault in chain.faults_in(stream, sealed):
                yield f"in the log of {stream}, {fault}"


@contextmanager
def verified(path: Path) -> Iterator[Backup]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise BadBackup(f"{path} cannot be opened: {error.strerror}.") from error
    with file:
        try:
            backup = Backup(path, ZipFile(file))
            fault = next(backup.faults(), None)
        except UNREADABLE as error:
            raise BadBackup(f"{path} is damaged, or is not a backup ({error}).") from error
        if fault:
            raise BadBackup(f"{path} is damaged: {fault}.")
        yield backup
