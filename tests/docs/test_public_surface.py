"""What a release has offered stays. These lists may grow; nothing may leave them."""

import re
from argparse import ArgumentParser
from uuid import uuid4

import pytest
from django.core.management import load_command_class
from django.urls import resolve

from config import cli
from scoring.refusal import Refusal, Why
from tests.server import ROOT

SURFACE = (ROOT / "docs" / "public-surface.md").read_text(encoding="utf-8")
API = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")

COMMANDS = {
    "serve": {"--host", "--port", "--workers"},
    "demo": {"--host", "--port"},
    "organiser": set(),
    "backup": {"FILE"},
    "restore": {"FILE", "--replace"},
    "verify": {"--rebuild"},
    "referee": {"FILE", "--json"},
    "playout": {"FILE", "--json"},
    "pocket": {"--port"},
    "roster": {
        *("FILE", "--json", "--sheet", "--encoding", "--heading", "--column"),
        *("--surnames-first", "--no-surnames-first"),
    },
}
SETTINGS = {"ARBITRO_DATA", "ARBITRO_PROXIES", "ARBITRO_URL", "DATABASE_URL"}
API_ROUTES = {
    "/api/v1/games": {"post"},
    "/api/v1/games/{id}": {"get"},
    "/api/v1/games/{id}/entries": {"get", "post"},
    "/api/v1/games/{id}/preview": {"post"},
    "/api/v1/games/{id}/merge": {"post"},
    "/api/v1/games/{id}/merge/preview": {"post"},
    "/api/v1/games/{id}/scorecard.{extension}": {"get"},
    "/api/v1/tournaments": {"get"},
    "/api/v1/tournaments/{id}": {"get"},
    "/api/v1/seasons/{id}": {"get"},
}
OTHER_ROUTES = {
    *("/api/", "/api/v1/schema.json", "/health", "/t/{id}/papers/{file}", "/club/backup.zip"),
    *("/", "/claim", "/join", "/join/{card}", "/games/{id}", "/matches/{id}"),
    *("/t/{id}/", "/t/{id}/screen", "/club/"),
    *("/playout", "/t/{id}/notice", "/t/honours", "/t/members/{id}", "/desk/{id}/regulation.json"),
    *("/games/{id}/sitting.{extension}", "/t/seasons/{id}/table.{extension}"),
}
STATE = {
    *("id", "version", "head", "players", "sides", "rules", "status", "winners", "reason"),
    *("totals", "total_thirds", "dealer", "leader", "hands", "claims", "laydowns", "findings"),
    *("question", "target", "last", "undo"),
}
REFUSALS = {
    *("invalid", "card_already_played", "card_elsewhere", "impossible_total", "declarations_off"),
    *("declaration_too_late", "duplicate_declaration", "claims_off", "laydown_off", "not_on_lead"),
    *(
        "pile_needed",
        "impossible_pile",
        "too_late",
        "correction_conflict",
        "game_over",
        "game_full",
    ),
    *("trump_needed", "partners_needed", "not_in_this_game"),
}


def arguments_of(command):
    parser = ArgumentParser(add_help=False)
    load_command_class("games", command).add_arguments(parser)
    return set(re.findall(r"--[\w-]+|FILE", parser.format_usage().replace("file", "FILE")))


def test_the_commands_are_the_documented_ones():
    usages = re.findall(r"^\| `([a-z]+)(.*?)` \|", SURFACE, re.MULTILINE)
    documented = {name: set(re.findall(r"--[\w-]+|FILE", rest)) for name, rest in usages}
    assert {command: arguments_of(command) for command in cli.COMMANDS} == documented == COMMANDS


def test_the_settings_are_the_documented_ones():
    pattern = r"\bARBITRO_[A-Z_]+|DATABASE_URL"
    files = [*(ROOT / "config").glob("*.py"), *(ROOT / "games").rglob("*.py")]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    assert set(re.findall(pattern, source)) == set(re.findall(pattern, SURFACE)) == SETTINGS


def test_the_documented_routes_exist():
    assert set(re.findall(r"`(/[^`]*)`", SURFACE)) == {*API_ROUTES, *OTHER_ROUTES}
    for route in (*API_ROUTES, *OTHER_ROUTES):
        pk = 1 if "seasons" in route or "members" in route else uuid4()
        assert resolve(route.format(id=pk, extension="pdf", file="standings.pdf", card=1))


@pytest.mark.django_db
def test_the_schema_has_the_promised_routes_and_fields(client):
    schema = client.get("/api/v1/schema.json").json()
    routes = {re.sub(r"\w+_id", "id", path): set(verbs) for path, verbs in schema["paths"].items()}
    assert routes == API_ROUTES
    assert set(schema["components"]["schemas"]["State"]["required"]) == STATE


def test_the_refusal_codes_are_the_documented_ones():
    assert {Refusal(why).code for why in Why} == REFUSALS
    assert [code for code in REFUSALS if f"`{code}`" not in API] == []
