"""Erasing a member's name."""

import re
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from datetime import date
from random import Random
from unittest.mock import patch

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.pages.club.forms import MemberForm
from games.pages.common import stale_fields, stale_forms
from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.erasure import mentions
from games.store.people import notes
from games.store.people.models import Note, Person
from games.store.tournaments.models import TournamentRow
from tests.games.pages.club.phones import organiser
from tests.games.pages.referee.bench import Bench, words
from tests.games.store.people.erase_page import ErasePage


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Nicolò Bassi", "NICOLO BASSI revoked; Bassi Nicolò agrees", "[…] revoked; […] agrees"),
        ("Nicolò Bassi", "bassi's card, says Nicolò", "[…]'s card, says […]"),
        ("Nicolò Bassi", "Roy-Bassi, Bassi2026", "Roy-[…], […]2026"),
        ("Nicolò Bassi", "Bassini, i ribassi", "Bassini, i ribassi"),
        ("Nicolò Bassi", "Eva Bassi and N. Bassi", "Eva Bassi and N. […]"),
        ("Rita Dell'Orto", "Dell’Orto, dellorto", "[…], […]"),
        ("Pio Di Marco", "il tre di coppe di Di Marco", "il tre di coppe di […]"),
        ("Pio Della Valle", "della partita", "della partita"),
        ("Đuro Šarić", "Straße: Duro Saric!", "Straße: […]!"),
        ("Eva Roy", "Eva led, Roy followed", "[…] led, […] followed"),
        ("Mario Rossi (Bar Sport)", "Mario Rossi at the bar", "[…] at the bar"),
        ("Rossi Mario", "Rossi and Mario", "[…] and […]"),
        ("🂡", "🂡 led", "[…] led"),
    ],
)
def test_a_name_is_found_in_a_text(name, text, left):
    find = mentions.finder([name], ["Eva Bassi", "Luc Roy"])
    assert mentions.without(text, find(text)) == left


def test_a_namesake_does_not_shield_the_name():
    assert mentions.finder(["Mario Rossi"], ["Mario Rossi"])("Mario Rossi led") == [(0, 11)]


def texts():
    return sorted(Note.objects.values_list("text", flat=True))


def names():
    return sorted(Person.objects.filter(erased=False).values_list("name", flat=True))


@pytest.fixture
def nina(db):
    Person.objects.create(name="Bruno Conti", member=True)
    return Person.objects.create(name="Nina Bruno", member=True)


def test_only_the_members_own_record_goes_unasked(nina):
    Bench(names=["Bruno", "Ugo"])
    title = notes.keep("Torneo di San Bruno")
    TournamentRow.objects.create(name_id=title, day=date(2026, 10, 6))
    notes.keep("Bruno Conti was late")
    page = ErasePage(nina)
    guest, mention = page.boxes
    assert re.fullmatch("Bruno .*, with Ugo", guest)
    assert mention == "Torneo di San *Bruno* A tournament's name"
    assert page.checked == []

    page.erase()
    assert names() == ["Bruno", "Bruno Conti", "Ugo"]
    assert texts() == ["Bruno Conti was late", "Torneo di San Bruno"]
    assert page.phone.get(page.url).status_code == 404


def test_what_is_ticked_goes_and_the_rest_of_the_same_text_stays(nina):
    Bench(names=["bruno nina", "Bruno"])
    for _copy in range(2):
        notes.keep("Nina revoked, says Bruno")
    keys.mint(keys.CLUB, Role.REFEREE, "Nina")
    ErasePage(nina).erase("bruno nina", "*Nina* revoked", "*Nina* A referee")
    assert names() == ["Bruno", "Bruno Conti"]
    assert texts() == ["[…] revoked, says Bruno"] * 2
    assert Key.objects.get(scope=keys.CLUB, role=Role.REFEREE).label == "[…]"


@pytest.mark.parametrize(
    "change",
    [
        lambda: notes.keep("Nina Bruno left early"),
        lambda: notes.keep("Nina led"),
        lambda: Bench(names=["Nina", "Ugo"]),
        lambda: Note.objects.filter(text="I due Bruno").update(text="Coppa Bruno"),
        lambda: Person.objects.filter(name="Nina Bruno").update(name="Nina Bruno jr"),
    ],
)
def test_nothing_goes_if_the_page_is_out_of_date(nina, change):
    notes.keep("I due Bruno")
    notes.keep("Nina led")
    page = ErasePage(nina)
    change()
    before = names(), texts()
    assert "nothing was erased" in words(page.erase("I due"))
    assert (names(), texts()) == before


def test_an_outdated_page_keeps_the_ticks_whose_text_is_unchanged(nina):
    notes.keep("Nina led")
    title = notes.keep("I due Bruno")
    page = ErasePage(nina)
    Note.objects.filter(pk=title).update(text="Coppa Bruno")
    page.read(page.erase("*Nina* led", "I due"))
    assert page.checked == ["*Nina* led A team's name or a reason"]


def test_a_double_tap_reports_the_erasure_twice(nina):
    page = ErasePage(nina)
    for _tap in range(2):
        assert "The name is erased." in words(page.erase())


def rename(member, name, was):
    address = reverse("club:member", args=[member.pk])
    etag = stale_forms.etag(stale_fields.facts_of(MemberForm(None, Person(member.pk, was))))
    return organiser().post(address, {"name": name, "shown": etag}, follow=True)


def test_a_spelling_from_before_a_rename_is_found_and_forgotten(nina):
    notes.keep("Bruno revoked")
    rename(nina, "Nina Galli", was="Nina Bruno")
    ErasePage(nina).erase("*Bruno* revoked")
    nina.refresh_from_db()
    assert (nina.name, nina.former_names, texts()) == ("", [], ["[…] revoked"])


def test_an_old_page_does_not_undo_a_rename_but_a_double_tap_is_harmless(nina):
    for _tap in range(2):
        assert "The name is now Nina Galli" in words(rename(nina, "Nina Galli", was="Nina Bruno"))
    assert "is now: Nina Galli." in words(rename(nina, "Nina B.", was="Nina Bruno"))
    assert names() == ["Bruno Conti", "Nina Galli"]


def test_an_old_page_does_not_bring_an_erased_name_back(nina):
    ErasePage(nina).erase()
    assert "The name is erased." in words(rename(nina, "Nina Bruno", was="Nina Bruno"))
    assert names() == ["Bruno Conti"]


if connection.vendor == "sqlite":

    def stored_bytes():
        file = connection.settings_dict["NAME"]
        # In another process, since closing the file in this one would drop SQLite's locks.
        code = "import fileinput, sys; sys.stdout.buffer.writelines(fileinput.input(mode='rb'))"
        return subprocess.check_output([sys.executable, "-c", code, file, f"{file}-wal"])

    def test_the_name_leaves_the_databases_files(transactional_db):
        member = Person.objects.create(name="Zita Quaglia", member=True)
        notes.keep("Quaglia revoked")
        assert b"Quaglia" in stored_bytes()
        ErasePage(member).erase("*Quaglia*")
        assert b"Quaglia" not in stored_bytes()

    def test_a_copy_left_where_rows_have_moved_goes_too_and_the_log_is_not_rewritten(
        transactional_db,
    ):
        rng = Random(1)
        made = Person.objects.bulk_create(Person(name=f"Zita Q{n}z") for n in range(3000))
        with transaction.atomic():
            for person in rng.sample(made, 2000):
                Person.objects.filter(pk=person.pk).update(club="x" * rng.randrange(60))
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        copies = Counter(re.findall(rb"Zita Q\d+z", stored_bytes()))
        ((name, times),) = copies.most_common(1)
        assert times > 1
        Person.objects.filter(name=name.decode()).update(member=True)
        page = ErasePage(Person.objects.get(name=name.decode()))

        with CaptureQueriesContext(connection) as queries:
            page.erase()

        assert name not in stored_bytes()
        assert Person.objects.exclude(name="").count() == 2999
        assert not [query for query in queries if "VACUUM" in query["sql"]]

    def test_the_name_leaves_the_files_once_a_long_read_is_over(transactional_db):
        page = ErasePage(Person.objects.create(name="Zita Quaglia", member=True))
        with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
            reader.execute("BEGIN").execute("SELECT count(*) FROM games_person").fetchall()
            with patch("games.store.erasure.scrubbing.threading.Timer") as timer:
                page.erase()
        _pause, again, arguments = timer.call_args.args
        again(*arguments)
        assert b"Quaglia" not in stored_bytes()
