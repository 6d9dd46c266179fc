"""A card number is in the organiser's files, and nowhere that anybody else can look."""

from io import BytesIO

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from games.store.access import keys
from games.store.access.roles import Role
from games.store.people import memberships
from games.store.people.models import Person
from tests.games.files.rosters.lists import read
from tests.games.pages.careers.club import beat, join, member
from tests.games.pages.club import phones

NUMBER = "TS-4471"


@pytest.fixture
def evening(db):
    evening = beat("Pia Re", "Zoe Faure")
    Person.objects.filter(name="Pia Re").update(club="Bar Nord", card_number=NUMBER)
    return evening


def files(phone, evening):
    """The entrants' sheet and the record's entrants, as text."""
    book, record = (
        phone.get(reverse("hall:paper", args=[evening.id, f"tournament.{extension}"]))
        for extension in ("xlsx", "json")
    )
    return str(list(load_workbook(BytesIO(book.content))["Entrants"].values)), record.text


def test_the_organisers_files_carry_it(evening):
    phone = phones.organiser()
    assert all(NUMBER in file and "Bar Nord" in file for file in files(phone, evening))
    listed = read(phone.get(reverse("club:members_file")).content).entrants
    assert listed[1].players == [("Pia Re", ("Bar Nord", NUMBER))]


@pytest.mark.parametrize("role", [Role.REFEREE, Role.HELPER])
def test_other_officials_get_the_club_alone(evening, client, role):
    client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, role)
    assert all(NUMBER not in file and "Bar Nord" in file for file in files(client, evening))
    assert client.get(reverse("club:members_file")).status_code == 403


def test_no_public_page_or_answer_has_it(evening, client):
    here = f"/t/{evening.id}/"
    pages = [here + page for page in ("", "standings", "players", "entrants/1", "notice")]
    pages += ["/t/honours", f"/t/members/{member('Pia Re')}", f"/api/v1/tournaments/{evening.id}"]
    for page in map(client.get, pages):
        assert (page.status_code, NUMBER in page.text) == (200, False)


def test_a_member_has_the_card_of_a_record_that_is_joined_to_it(evening):
    join(phones.organiser(), "Pia Re", "Pia Rè")
    assert memberships.of([member("Pia Rè")]) == {member("Pia Rè"): ("Bar Nord", NUMBER)}
