"""A failed request says what happened, in a form that its sender can read."""

import errno
import logging

import pytest
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import InternalError, OperationalError
from django.test import Client
from django.urls import path
from psycopg import errors

from config.urls import (
    handler400,  # noqa: F401
    handler403,  # noqa: F401
    handler404,  # noqa: F401
    handler500,  # noqa: F401
)
from config.urls import urlpatterns as real_routes
from games.server.logs import RouteInsteadOfPath
from games.store.database.outages import is_outage

FAILURES = {
    "garbled": BadRequest(),
    "denied": PermissionDenied(),
    "bug": ZeroDivisionError("a detail for developers"),
    "database": OperationalError("database or disk is full"),
    "disk": OSError(errno.ENOSPC, "No space left on device"),
}


def fail(request, how, code):
    raise FAILURES[how]


urlpatterns = [path("fail/<how>/<code>", fail), path("api/<how>/<code>", fail), *real_routes]
pytestmark = pytest.mark.urls(__name__)


@pytest.fixture
def client():
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


@pytest.mark.parametrize(
    ("how", "status", "words"),
    [
        ("garbled", 400, "try again"),
        ("denied", 403, "ask the organiser"),
        ("bug", 500, "What was saved before is safe"),
        ("database", 503, "disk is full"),
        ("disk", 503, "disk is full"),
    ],
)
def test_a_failure_is_explained_without_the_database(client, how, status, words):
    page, answer = client.get(f"/fail/{how}/1"), client.get(f"/api/{how}/1")

    assert page.status_code == answer.status_code == status
    assert words in page.text
    assert words in answer.json()["detail"]
    assert "for developers" not in page.text + answer.text
    assert "Content-Security-Policy" in page
    assert ("Retry-After" in answer) == (status == 503)


def test_a_form_without_its_token_says_that_nothing_was_saved(client):
    response = client.post("/language", {"language": "it"})

    assert response.status_code == 403
    assert "That was not saved" in response.text


@pytest.mark.parametrize(("how", "has_traceback"), [("bug", True), ("database", False)])
def test_the_log_names_the_route_and_never_a_code_in_the_path(client, caplog, how, has_traceback):
    (console,) = [handler for handler in logging.root.handlers if handler.name == "console"]
    assert isinstance(console.filters[0], RouteInsteadOfPath)

    client.get(f"/fail/{how}/K7M2QX?key=K7M2QX")

    assert "GET /fail/<how>/<code> failed" in caplog.text
    assert "K7M2QX" not in caplog.text
    assert ("Traceback" in caplog.text) == has_traceback


@pytest.mark.parametrize(
    ("cause", "outage"),
    [
        (errors.InternalError_("could not extend file"), True),
        (errors.ReadOnlySqlTransaction(), True),
        (errors.InFailedSqlTransaction(), False),
    ],
)
def test_postgresqls_own_trouble_is_told_from_our_mistake(cause, outage):
    error = InternalError()
    error.__cause__ = cause

    assert is_outage(error) == outage
