"""The schema has every field that the manual tells a client to use, and none of the pages' own."""

import re

import pytest

from tests.server import ROOT

pytestmark = pytest.mark.django_db


def test_every_field_that_the_manual_names_is_in_the_schema(client):
    schema = client.get("/api/v1/schema.json").text
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").partition("### Entries")[2]
    prose = re.sub(r"```.*?```|^\| [45]\d\d.*?$", "", manual, flags=re.DOTALL | re.MULTILINE)
    named = set(re.findall(r"`([a-z_]+)`", prose)) - {"referee", "refused", "fetch"}
    assert "undo" in named
    assert {name for name in named if f'"{name}"' not in schema} == set()


def test_the_state_has_its_undo_and_not_what_only_the_pages_use(client):
    schemas = client.get("/api/v1/schema.json").json()["components"]["schemas"]
    assert schemas["Undo"]["required"] == ["entry", "text", "changes", "is_refused"]
    assert "undo" in schemas["State"]["required"]
    assert "offers" not in schemas["State"]["properties"]
    assert (
        "rank" in schemas["Declaration"]["properties"].keys() - schemas["Declaration"]["required"]
    )
