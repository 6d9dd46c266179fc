"""What a restore must not undo: erased names, removed keys and a replaced password.

They are copied from the database into a file beside it, since the database may be what is lost.
The file holds ids and what an erasure left of a text, never an erased name.
"""

import hashlib
import json
import logging
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.db.models import Model, Q
from django.utils import timezone

from games import host
from games.store.access.models import Club, Key
from games.store.backups import atomic_files, schema, snapshot
from games.store.erasure.mentions import GAP
from games.store.people.models import ERASED, Note, Person

logger = logging.getLogger(__name__)

Row = dict[str, Any]
KEYS, PEOPLE, CLUB = (model._meta.db_table for model in (Key, Person, Club))

_REDACTED: list[tuple[type[Model], str, Q]] = [
    (Note, "text", Q(redacted=True)),
    (Key, "label", Q(label__contains=GAP)),
    (Club, "name", Q(name__contains=GAP)),
]


@dataclass
class Removals:
    erasures: dict[str, dict[str, Row]] = field(default_factory=dict)
    """By table and id, the values that stand."""
    keys: dict[str, Row] = field(default_factory=dict)
    passwords: list[str] = field(default_factory=list)
    """The hashes seen here, the current one last."""
    password_since: float = 0

    def erased(self, table: str, row: Row) -> Row:
        """A backup's row without the names. An old backup may lack some of today's columns."""
        standing = self.erasures.get(table, {}).get(str(row.get("id")), {})
        return {column: standing.get(column, value) for column, value in row.items()}

    def applied(self, table: str, rows: Iterable[Row], made: datetime) -> Iterator[Row]:
        """The rows of a backup made at this time, as a restore stores them."""
        absent = dict(self.keys) if table == KEYS else {}
        for row in rows:
            if removed := absent.pop(str(row.get("id")), None):
                row["state"] = removed["state"]
            if table == CLUB and self._is_replaced(row["password"], made):
                row["password"] = self.passwords[-1]
            yield self.erased(table, row) if table in self.erasures else row
        # Its row is what keeps a phone from simply scanning the table's card again.
        yield from (key for key in absent.values() if key["state"] == Key.State.SHUT_OUT)

    def _is_replaced(self, password: str, made: datetime) -> bool:
        """A later backup from another computer may hold a newer one."""
        return password in self.passwords or made.timestamp() < self.password_since


def of_club(first_key: Row | None) -> Removals:
    """A club is known by the moment of its first key, so no other club's ids are taken for its."""
    return _read(_file(first_key["created"])) if first_key else Removals()


def note(as_of: datetime | None = None) -> None:
    """Add the database's removals to the file. `as_of` dates a database that was just restored."""
    first_key = Key.objects.order_by("pk").first()
    if first_key is None:
        return
    file = _file(str(first_key.created))
    file.parent.mkdir(exist_ok=True)
    with host.current().lock(file.with_suffix(".lock")):
        removals = _read(file)
        with snapshot.one_moment():
            _add_erasures(removals)
            _add_keys(removals)
            _add_password(removals, as_of or timezone.now())
        content = json.dumps(asdict(removals), default=str, sort_keys=True).encode()
        if not file.exists() or file.read_bytes() != content:
            atomic_files.save_whole(file, content)


def on_removal(**signal: Any) -> None:
    """Before the page confirms it, since the database may be lost before the next backup."""
    try:
        note()
    except (OSError, DatabaseError) as error:  # the next backup tries again
        logger.warning("Removals could not be noted: %s", error)


def _add_erasures(removals: Removals) -> None:
    people = removals.erasures.setdefault(PEOPLE, {})
    known = Person.objects.filter(Q(erased=True) | Q(pk__in=list(people)))
    for pk, is_erased in known.values_list("pk", "erased"):
        if is_erased:
            people[str(pk)] = ERASED
        else:  # an old database file was put back by hand, and the id may be somebody else's
            del people[str(pk)]
    for model, column, is_redacted in _REDACTED:
        texts = removals.erasures.setdefault(model._meta.db_table, {})
        rows = model._base_manager.filter(is_redacted | Q(pk__in=list(texts)))
        texts.update({str(pk): {column: text} for pk, text in rows.values_list("pk", column)})


def _add_keys(removals: Removals) -> None:
    ended = (Key.State.REVOKED, Key.State.SHUT_OUT)
    known = Key.objects.filter(Q(state__in=ended) | Q(pk__in=list(removals.keys)))
    for key in known.values(*schema.fields_of(Key)):
        if key["state"] in ended:
            removals.keys[str(key["id"])] = {**key, "label": ""}
        else:
            del removals.keys[str(key["id"])]


def _add_password(removals: Removals, moment: datetime) -> None:
    password = Club.objects.values_list("password", flat=True).first()
    if password and password not in removals.passwords[-1:]:
        removals.passwords.append(password)
        removals.password_since = moment.timestamp()


def _file(founded: str) -> Path:
    club = hashlib.sha256(founded.encode()).hexdigest()[:16]
    return Path(settings.DATA_DIR, "removals", f"{club}.json")


def _read(file: Path) -> Removals:
    try:
        return Removals(**json.loads(file.read_bytes()))
    except FileNotFoundError:
        return Removals()
    except (ValueError, TypeError):
        logger.warning("%s is garbled: removals that only it recorded must be made again.", file)
        return Removals()
