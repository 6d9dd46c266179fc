"""Which papers are offered, to whom, and what making one costs everybody else."""

import re
from datetime import date
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.files.formats import pdf
from games.files.papers import catalog
from games.files.papers.cards import printed_address
from games.pages.common import export_queue
from games.server.application import REQUEST_THREADS
from games.store.access.roles import Role
from games.store.people.models import Person
from scoring.rules import PRESETS
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format
from tests.games.files.games import Played
from tests.games.files.readers import pages
from tests.games.store.tournaments.evening import Evening

PUBLIC = {"house-rules.pdf", "pairings.pdf", "surnames.pdf", "standings.pdf", "cross-table.pdf"}
REFEREES = PUBLIC | {"score-sheets.pdf", "tournament.xlsx", "tournament.json"}


def links(client, evening):
    return re.findall(r'href="(/t/[^"]+/papers/[^"]+)"', client.get(page_of(evening)).text)


def page_of(evening):
    return f"/t/{evening.id}/papers"


@pytest.mark.parametrize(
    ("role", "files"),
    [
        (Role.STRANGER, PUBLIC),
        (Role.REFEREE, REFEREES),
        (Role.ORGANISER, REFEREES | {"table-cards.pdf"}),
    ],
)
def test_a_role_gets_the_papers_that_it_is_offered_and_no_others(phone_of, role, files):
    evening, phone = Evening(), phone_of(role)
    evening.draw()
    assert {re.split("[/?]", link)[4] for link in links(phone, evening)} == files
    for file in catalog.BY_FILE.keys() - files:
        expected = 403 if role < catalog.BY_FILE[file].needs else 404
        assert phone.get(f"{page_of(evening)}/{file}").status_code == expected


@pytest.mark.parametrize(
    "options",
    [
        {"size": 0},
        {"size": 3, "rounds": 1, "tables": 1},
        {"size": 3, "format": Format.KNOCKOUT, "third_place": True},
        {"size": 3, "format": Format.ROUND_ROBIN, "first_day": date(2027, 1, 8), "double": True},
        {"size": 6, "format": Format.GROUPS, "group_size": 3, "qualifiers": 1},
        {"size": 5, "format": Format.INDIVIDUAL, "rounds": 1},
        {
            "size": 7,
            "format": Format.INDIVIDUAL,
            "match": MatchPlan((Leg(PRESETS["ciapano"]),)),
            "rounds": 1,
        },
    ],
    ids=["empty", "swiss", "knockout", "league", "groups", "individual", "ciapano"],
)
def test_every_link_gives_a_file_in_every_format(phone_of, options):
    evening, organiser = Evening(**options), phone_of(Role.ORGANISER)
    if options["size"]:
        evening.play_to_the_end()
    assert {organiser.get(link).status_code for link in links(organiser, evening)} == {200}


@pytest.mark.parametrize("path", ["?round=9", "?round=x", "/pairings.pdf?round=0", "/other.pdf"])
def test_an_unknown_paper_or_round_is_not_found(phone_of, path):
    evening, organiser = Evening(), phone_of(Role.ORGANISER)
    evening.draw()
    assert organiser.get(page_of(evening) + path).status_code == 404
    assert organiser.get(f"/t/{uuid4()}/papers").status_code == 404


def test_the_address_on_the_cards_is_noted_and_a_new_one_is_pointed_out(phone_of):
    evening = Evening()
    before, after = (phone_of(Role.ORGANISER, HTTP_HOST=f"192.168.1.{n}:8000") for n in (5, 6))
    assert printed_address(evening.id) is None
    before.get(f"{page_of(evening)}/table-cards.pdf")
    assert printed_address(evening.id) == "http://192.168.1.5:8000"
    assert "Print them again" not in before.get(page_of(evening)).text
    assert "Print them again" in after.get(page_of(evening)).text
    (cards,) = pages(after.get(f"{page_of(evening)}/table-cards.pdf").content)
    assert f"{printed_address(evening.id)}/join" == "http://192.168.1.6:8000/join" in cards


def test_the_page_and_the_paper_warn_of_a_name_that_cannot_be_printed(phone_of, fetch):
    evening = Evening()
    evening.draw()
    Person.objects.filter(name="Anna Rossi1").update(name="王小明")
    Person.objects.filter(name="Anna Rossi2").update(name="Иван Петров")
    assert phone_of(Role.ORGANISER).get(page_of(evening)).context["unprintable"] == ["王小明"]
    assert "could not be printed" in pages(fetch(evening, "pairings.pdf"))[0]


def test_too_many_scorecards_for_one_file_are_offered_round_by_round(phone_of, monkeypatch):
    monkeypatch.setattr(catalog, "MOST_SCORECARDS", 1)
    evening = Evening()
    evening.draw()
    evening.play()
    page = phone_of(Role.REFEREE).get(page_of(evening)).text
    assert "/scorecards.pdf" not in page
    assert "round by round" in page
    assert "/round-scorecards.pdf" in page


@pytest.mark.parametrize("path", ["", "/pairings.pdf", "/standings.pdf", "/score-sheets.pdf"])
def test_the_queries_do_not_grow_with_the_entrants(phone_of, path):
    organiser, counts = phone_of(Role.ORGANISER), []
    for size in (2, 8):
        evening = Evening(size)
        evening.draw()
        with CaptureQueriesContext(connection) as queries:
            organiser.get(page_of(evening) + path)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_no_transaction_is_open_while_a_paper_is_typeset(transactional_db, fetch, monkeypatch):
    evening, in_transaction = Evening(), []
    evening.draw()
    evening.play()

    def typeset(*_):
        in_transaction.append(connection.in_atomic_block)
        return b""

    monkeypatch.setattr(pdf, "typeset", typeset)
    for file in ("table-cards.pdf", "scorecards.pdf", "standings.pdf"):
        fetch(evening, file)
    assert in_transaction == [False] * 3


def test_strangers_who_fill_their_queue_hold_up_neither_tables_nor_the_desk(
    client, fetch, monkeypatch
):
    assert export_queue.PUBLIC.places + export_queue.OFFICIALS.places <= REQUEST_THREADS - 4
    monkeypatch.setattr(
        export_queue, "PUBLIC", export_queue.Queue(1, export_queue.PUBLIC.allowance)
    )
    evening, game = Evening(), Played()
    with export_queue.PUBLIC.turn():
        refused = client.get(f"{game.path}/scorecard.pdf")
        assert (refused.status_code, refused.json()["code"]) == (429, "too_many")
        assert "Try again in a moment" in client.get(f"{page_of(evening)}/house-rules.pdf").text
        assert client.get(game.path).status_code == 200
        assert fetch(evening, "house-rules.pdf").startswith(b"%PDF")
    assert game.file("pdf", client).startswith(b"%PDF")
