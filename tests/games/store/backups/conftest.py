"""A small made-up club, and a way to compare everything in a database."""

import time
from uuid import UUID

import pytest
from django.apps import apps

from games.store.access import keys
from games.store.access.roles import Role
from games.store.log import events, locks
from games.store.people import notes
from games.store.people.models import Person

STREAM = UUID("12345678-1234-4234-9234-123456789abc")


def add_event(body):
    with locks.writing(STREAM):
        head = events.head(STREAM)
        events.append(STREAM, body, after=head, actor="system", client_id=repr(head))


def eventually(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.05)


def everything():
    return {
        model.__name__: list(model._base_manager.order_by("pk").values())
        for model in apps.get_app_config("games").get_models(include_auto_created=True)
    }


@pytest.fixture
def club(no_server, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    for name in ("Niccolò D'Amico", "Ante Šimić"):
        Person.objects.create(name=name, member=True)
    notes.keep('He said "fuori"')
    keys.mint(keys.CLUB, Role.REFEREE, label="Carla")
    for points in ([8, 3], [6, 5], [2, 9]):
        add_event({"points": points})
