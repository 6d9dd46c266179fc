"""A small made-up club, and a way to compare everything in a database."""

import pytest

from games.store.access import keys
from games.store.access.roles import Role
from games.store.people import notes
from games.store.people.models import Person
from tests.games.store.backups.helpers import add_event


@pytest.fixture
def club(no_server, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    for name in ("Niccolò D'Amico", "Ante Šimić"):
        Person.objects.create(name=name, member=True)
    notes.keep('He said "fuori"')
    keys.mint(keys.CLUB, Role.REFEREE, label="Carla")
    for points in ([8, 3], [6, 5], [2, 9]):
        add_event({"points": points})
