"""A finished tournament is added, corrected and removed from the pages."""

import re
from html import unescape
from io import BytesIO, StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import get_resolver, reverse
from openpyxl import load_workbook
from pypdf import PdfReader

from games.store.backups import automatic
from games.store.people.models import Person
from games.store.tournaments import seasons
from games.store.tournaments.models import Season, TournamentRow
from scoring.tournament.rating import FIRST_RATING
from tests.games.files.rosters.lists import workbook
from tests.games.pages.careers import club
from tests.games.pages.club import phones
from tests.games.pages.desk.buttons import button
from tests.games.pages.desk.pages import text
from tests.games.pages.past.club import add, correct, press, preview

pytestmark = pytest.mark.django_db


@pytest.fixture
def phone():
    return phones.organiser()


def public(client, row):
    return text(client.get(reverse("hall:tournament", args=[row.id])))


def stored():
    return TournamentRow.objects.count(), Person.objects.count(), Season.objects.count()


def test_it_counts_for_seasons_titles_and_members_pages_but_not_for_ratings(phone, client):
    club.beat("Pia Re", "Zoe Faure")
    rating = club.rating("Pia Re")
    row = add(phone, new_season="2024")
    assert "1 Gufi Luc Roy / Pia Re 2 Eva Bo / Leo Sala 3 Ida Riva" in public(client, row)
    assert "Pia Re 2 titles" in club.roll()
    assert [one.total for one in seasons.table(row.season).rows] == [4, 4, 3, 3, 2, 2, 2, 2]
    assert "With Ugo Neri Place 3 of 4" in text(club.page_of("Lea Monti"))
    assert (club.rating("Pia Re"), club.rating("Luc Roy")) == (rating, FIRST_RATING)


def test_a_shared_first_place_is_nobodys_title(phone):
    add(phone, "1. Luc Roy\n1. Pia Re\n3. Eva Bo", size="1")
    assert "title" not in text(club.page_of("Luc Roy"))


def test_a_workbook_is_asked_about_and_keeps_what_was_typed_beside_it(phone, client):
    sheet = [["Coppia", "Esito"], ["Eva Bo - Leo Sala", 2], ["Luc Roy - Pia Re", 1]]
    asked = preview(phone, "", file=SimpleUploadedFile("places", workbook(list=sheet)))
    assert "Which column holds the places?" in text(asked)
    choice = re.findall(r'name="choose" value="([^"]+)"[^>]*>Place<', asked.text)[1]
    address, fields = button(asked, choose=unescape(choice))
    done = press(phone, phone.post(address, fields), "enter")
    assert "12 May 2024 Coppa 2024 The winner Roy / Re" in text(done)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"text": "1;Luc Roy;Pia Re\n2,5;Eva Bo;Leo Sala"}, "Line 2: “2,5” is not a place"),
        ({"day": "2999-01-01"}, "still to come"),
        ({"day": "0024-05-12"}, "1900"),
    ],
)
def test_what_cannot_be_read_is_named_and_nothing_is_stored(phone, typed, cause):
    refused = preview(phone, new_season="2024", **typed)
    assert (refused.status_code, stored()) == (422, (0, 0, 0))
    assert cause in text(refused)


def test_one_member_chosen_for_two_places_stores_nothing(phone):
    twice = club.member("Pia Re")
    asked = preview(phone, "1. Luc Roy - Pia Re\n2. Eva Bo - Pia Re", new_season="2024")
    refused = press(phone, asked, "enter", **{"who-0-1": twice, "who-1-1": twice})
    assert "Pia Re is on the list twice" in text(refused)
    assert stored() == (0, 1, 0)


def test_neither_a_double_tap_nor_a_second_upload_adds_it_twice(phone):
    shown = preview(phone)
    for _tap in range(2):
        assert "The places are saved" in text(press(phone, shown, "enter"))
    assert "is here already" in text(preview(phone))
    assert stored() == (1, 8, 0)


def test_places_are_corrected_and_entrants_exchanged_in_one_step(phone, client):
    row = add(phone)
    typed = {"place-1": "", "place-4": "4", "name": "Coppa d'Oro", "text": "1. Luc Roy - Zoe Faure"}
    press(phone, correct(phone, row, **typed), "enter")
    assert re.search("Coppa d'Oro .* 1 Luc Roy / Zoe Faure 2 .* 4 Ugo Neri", public(client, row))
    assert "Pia Re" not in club.roll()
    call_command("verify", stdout=StringIO())


def test_a_corrected_list_can_replace_the_old_one(phone, client):
    row = add(phone)
    again = correct(phone, row, text="Eva Bo - Leo Sala\nLuc Roy - Pia Re", replaces="on")
    assert "follow the order of its lines" in text(again)
    press(phone, again, "enter")
    assert "1 Eva Bo / Leo Sala 2 Luc Roy / Pia Re Only" in public(client, row)
    assert Person.objects.count() == 8


@pytest.mark.parametrize(
    ("typed", "cause"),
    [({"place-1": "2"}, "must have first place"), ({"text": "Zoe Po - Tea Po"}, "has no place")],
)
def test_a_correction_that_leaves_a_place_unknown_is_refused(phone, client, typed, cause):
    row = add(phone)
    before = public(client, row)
    assert cause in text(correct(phone, row, **typed))
    assert public(client, row) == before


@pytest.mark.parametrize("added", ["", "5. Zoe Po - Tea Po"])
def test_a_stale_page_does_not_undo_a_correction(phone, added):
    row = add(phone)
    stale = phone.get(reverse("past:correct", args=[row.id]))
    correct(phone, row, **{"place-4": "4"})
    refused = press(phone, stale, "read", text=added)
    assert "“Ugo Neri / Lea Monti” is now: 4." in text(refused)
    assert "The places are saved" in text(press(phone, refused, "read", text=""))
    assert TournamentRow.objects.get().finishers[-1][1] == 4


def test_a_removed_tournament_counts_for_nothing(phone, client):
    row = add(phone, new_season="2024")
    assert "Gufi" in public(client, row)
    press(phone, phone.get(reverse("past:correct", args=[row.id])), "remove")
    assert client.get(reverse("hall:tournament", args=[row.id])).status_code == 404
    assert "Luc Roy" not in club.roll()
    assert seasons.table(row.season).rows == []
    call_command("verify", stdout=StringIO())


def test_a_tournament_that_was_played_here_cannot_be_removed_this_way(phone):
    evening = club.beat("Pia Re", "Zoe Faure")
    assert phone.post(reverse("past:remove", args=[evening.id])).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_it_outlasts_a_join_an_erasure_a_correction_and_a_restore(no_server, phone, client):
    row = add(phone)
    assert "Both played" in text(club.offer(phone, "Eva Bo", "Luc Roy"))
    club.join(phone, "Luc Roy", "Lucien Roy")
    backup = automatic.as_precaution("before-restore")
    club.press(phone, phone.get(reverse("club:erase", args=[club.member("Pia Re")])))
    correct(phone, row, **{"place-4": "4"})
    assert "1 Gufi Lucien Roy / (erased) 2" in public(client, row)
    call_command("restore", str(backup), "--replace", stdout=StringIO())
    assert re.search(r"Lucien Roy / \(erased\) 2 .* 3 Ugo Neri", public(client, row))
    call_command("verify", stdout=StringIO())


def test_every_page_of_a_tournament_leads_to_its_places_and_names_no_rules(phone):
    row = add(phone)
    for namespace, (_prefix, routes) in get_resolver().namespace_dict.items():
        for route in routes.url_patterns if namespace not in ("api", "past") else ():
            if list(route.pattern.converters) == ["tournament_id"]:
                address = reverse(f"{namespace}:{route.name}", args=[row.id])
                words = text(phone.get(address, follow=True))
                assert re.search("Final (places|standings)", words), address
                assert "Swiss" not in words, address


def test_its_files_and_its_api_answer_have_places_and_no_rules(phone, client):
    row = add(phone)

    def paper(file):
        return phone.get(reverse("hall:paper", args=[row.id, file]))

    assert "Bo / Sala" in PdfReader(BytesIO(paper("standings.pdf").content)).pages[0].extract_text()
    assert paper("house-rules.pdf").status_code == 404
    assert paper("tournament.json").json()["plan"] is None
    book = load_workbook(BytesIO(paper("tournament.xlsx").content))
    assert book.sheetnames == ["Final places", "Entrants", "Tournament"]
    answer = client.get(f"/api/v1/tournaments/{row.id}").json()
    assert [one["place"] for one in answer["places"]] == [1, 2, 3, 3]
    assert (answer["format"], answer["rounds"], answer["notice"]["regulation"]) == (
        "places",
        [],
        [],
    )
    assert client.get("/api/v1/tournaments").json()["results"][0]["winners"] == "Luc Roy / Pia Re"


def test_it_can_be_hidden_and_shown_again(phone, client):
    row = add(phone)
    page = reverse("hall:tournament", args=[row.id])
    assert "Hidden" in text(correct(phone, row, hidden="on"))
    assert client.get(page).status_code == 404
    assert not TournamentRow.objects.counted().exists()
    correct(phone, row, hidden="")
    assert client.get(page).status_code == 200
