"""The preview says how it read a list, and reads it another way at a tap."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from games.store.people.models import Person
from tests.games.files.rosters.lists import PAIRS, read, workbook
from tests.games.pages.desk.pages import FormValues, text


def upload(organiser, content):
    organiser.set_up()
    return organiser.post("add", do="read", file=SimpleUploadedFile("list", content))


def tap(organiser, page, label):
    value = re.search(rf'name="choose" value="([^"]+)"[^>]*>{label}<', page.text)[1]
    return organiser.post("add", **FormValues(page, "carried").values, choose=unescape(value))


def members():
    return sorted(Person.objects.values_list("name", flat=True))


def test_choices_add_up_without_the_file_being_chosen_again(organiser):
    asked = upload(organiser, workbook(May=PAIRS, June=[["Bo Zoe", "Re Tea"]]))
    assert "Which sheet holds the list" in text(asked)
    organiser.accept(tap(organiser, tap(organiser, asked, "June"), "Surname first"))
    assert members() == ["Tea Re", "Zoe Bo"]


def test_a_file_from_a_mac_is_asked_about(organiser):
    asked = upload(organiser, "René Roy;Pia Re".encode("mac-roman"))
    organiser.accept(tap(organiser, asked, "Mac: René"))
    assert members() == ["Pia Re", "René Roy"]


def test_a_refused_list_can_be_read_another_way(organiser):
    refused = upload(organiser, b"Gufi Blu;Luc Roy;Pia Re")
    assert "more than two names" in text(refused)
    organiser.accept(tap(organiser, refused, "Team"))
    assert organiser.name(1) == "Gufi Blu"


@pytest.mark.parametrize(
    ("member", "typed"), [("Đuro Đurđević", "Djuro Djurdjevic"), ("Niccolò Bo", "Nicolò Bo")]
)
def test_a_near_match_with_a_member_must_be_answered(organiser, member, typed):
    known = Person.objects.create(name=member, member=True).pk
    organiser.set_up()
    preview = organiser.preview(f"{typed} - Pia Re")
    assert organiser.accept(preview).status_code == 422
    organiser.accept(preview, **{"who-0-0": known})
    assert members() == sorted([member, "Pia Re"])


@pytest.mark.parametrize("language", ["en", "it", "fr", "hr"])
def test_our_own_workbook_reads_as_its_entrants(organiser, language):
    organiser.set_up()
    organiser.enter("Gufi: Luc Roy - Pia Re\nEva Bo - Leo Bo\nIda Sala - Max Riva\nUgo Po - Lea Po")
    for match in organiser.draw():
        organiser.score(match, 21, 12)
    path = f"/t/{organiser.id}/papers/tournament.xlsx"
    with translation.override("en"):  # or the request's language would outlive this test
        file = organiser.phone.get(path, headers={"accept-language": language}).content
    assert [(one.team, *one.names) for one in read(file).entrants] == [
        ("Gufi", "Luc Roy", "Pia Re"),
        ("", "Eva Bo", "Leo Bo"),
        ("", "Ida Sala", "Max Riva"),
        ("", "Ugo Po", "Lea Po"),
    ]
