"""schemathesis against the API's own schema, with a real game and key. FUZZ=20 makes it longer."""

import os

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from django.db import connections
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from games.store.tournaments import seasons
from tests.games.pages.api.tables import Table
from tests.games.store.tournaments.evening import Evening
from tests.scoring.notation import claim, hand, napoletana, protest, ruling, trick
from tests.security.club import undone

EXAMPLES = 30 * int(os.environ.get("FUZZ", "1"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
PLAIN = {"Accept-Encoding": "identity"}  # its WSGI client does not unpack gzip
GAME = "/api/v1/games/{game_id}"
OPERATIONS = {
    ("POST", "/api/v1/games"): 201,
    ("GET", GAME): 200,
    ("GET", f"{GAME}/entries"): 200,
    ("POST", f"{GAME}/entries"): 201,
    ("POST", f"{GAME}/preview"): 200,
    ("POST", f"{GAME}/merge"): 201,
    ("POST", f"{GAME}/merge/preview"): 200,
    ("GET", f"{GAME}/scorecard.{{extension}}"): 200,
    ("GET", "/api/v1/tournaments"): 200,
    ("GET", "/api/v1/tournaments/{tournament_id}"): 200,
    ("GET", "/api/v1/seasons/{season_id}"): 200,
}


@pytest.fixture
def schema(db, shortcuts, monkeypatch):
    """Requests share the test's connection, as those of Django's own test client do."""
    monkeypatch.setattr(connections["default"], "close_if_unusable_or_obsolete", lambda: None)
    return schemathesis.openapi.from_wsgi("/api/v1/schema.json", get_wsgi_application())


def sound_case(operation, version, ids):
    """One request that succeeds, so that the answer to a success is always checked."""
    entry = {"id": "sound", "after": 0, "entry": protest(1)}
    if "merge" in operation.path:
        unsent = [{"entry": entry.pop("entry")}]
        entry |= {"unsent": unsent, "version": version, "order": [f"unsent:{version + 1}"]}
    body = entry if "game_id" in operation.path else {"players": ["Anna", "Bruno"]}
    sent = {"body": body, "media_type": "application/json"} if operation.method == "post" else {}
    return operation.Case(path_parameters={"extension": "json", **ids}, **sent)


def published(path):
    """The ids of a finished tournament and its season, if the route reads either."""
    if "games" in path:
        return {}
    season = seasons.create("Winter")
    evening = Evening(5, season=season, rounds=2)
    evening.play_to_the_end()
    return {"tournament_id": str(evening.id), "season_id": season.pk}


def test_every_operation_is_tried(schema):
    listed = {(each.ok().method.upper(), each.ok().path) for each in schema.get_all_operations()}
    assert listed == OPERATIONS.keys()


@pytest.mark.parametrize("mode", schemathesis.GenerationMode, ids=lambda mode: mode.value)
@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_no_request_gets_a_server_error_or_an_answer_outside_the_schema(schema, method, path, mode):
    table, statuses = Table(rules={"target": 41, "wrong_claim": "hand"}), set()
    table.play(hand(7, 4), claim(1, 0, 0), protest(0, reason="why"), ruling("stands"))
    table.play(napoletana(0, "D"), trick("4D 3D 5C 6D", volo=1))
    keys = st.sampled_from([table.referee_key, table.referee_key, table.key, "wrong"])
    operation = schema[path][method]

    @example(sound_case(operation, table.version, published(path)), table.key, 0)
    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(mode), keys, st.integers(0, 4))
    def check(case, key, luck):
        # Left to itself, it would never guess the game or its version.
        if "game_id" in path and luck < 4:
            case.path_parameters["game_id"] = table.id
        if isinstance(case.body, dict) and "after" in case.body and luck < 3:
            case.body["after"] = table.version
        with undone():
            response = case.call(headers={"Authorization": f"Bearer {key}", **PLAIN})
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    check()
    assert OPERATIONS[method, path] in statuses
