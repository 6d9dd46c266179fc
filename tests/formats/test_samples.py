"""The club that `make` stores has all that this release can store, so no format goes unguarded."""

import json

import pytest

from games.store.games.metadata import Metadata
from games.store.log.models import Event
from scoring import entries
from scoring.tournament import codec
from tests.formats.make import fill


def names_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(names_in, value.values()))
    return set().union(*map(names_in, value)) if isinstance(value, list) else set()


@pytest.mark.django_db
def test_the_samples_have_every_event_entry_and_optional_field():
    fill()
    bodies = [json.loads(body) for body in Event.objects.values_list("body", flat=True)]
    assert set(codec.EVENT_OF) - {body.get("type") for body in bodies} == set()
    sent = [body["entry"] for body in bodies if "entry" in body]
    assert set(entries.SHAPES) - {entry["type"] for entry in sent} == set()
    optional = set(Metadata._fields).union(*codec.OPTIONAL.values())
    assert optional - names_in(bodies) == set()
