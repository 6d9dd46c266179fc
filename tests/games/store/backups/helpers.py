"""Changing a club, and comparing it with its backups."""

import time
from uuid import UUID
from zipfile import ZipFile

from django.apps import apps

from games.store.log import events, locks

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


def rewrite(backup, member, change):
    with ZipFile(backup) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    changed = change(members[member])
    assert changed != members[member]
    with ZipFile(backup, "w") as archive:
        for name, text in {**members, member: changed}.items():
            archive.writestr(name, text)


NEXT_RELEASE = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("games", "{today}")]
    operations = [migrations.AddField("person", "town", models.TextField(default="Napoli"))]
"""
