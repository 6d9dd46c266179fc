"""The pages with a browser as their host. These need no build."""

from zipfile import ZipFile

import pytest
from django.urls import get_resolver

from games.pocket.middleware import ABSENT
from games.store.backups import backup_folder
from games.store.people.models import Person


@pytest.fixture
def phone(no_server, settings, client, tmp_path):
    settings.DATA_DIR, settings.HOST = tmp_path, "games.pocket.host.BROWSER"
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, "games.pocket.middleware.OnePhone"]
    return client


def test_whoever_holds_the_phone_is_the_organiser_and_meets_no_password(phone):
    page = phone.get("/club/")
    assert page.status_code == 200
    assert "password" not in page.text
    assert phone.get("/club/sign-in").status_code == 404


def test_help_and_the_home_page_lead_to_a_tournament_with_no_laptop(phone):
    assert "With one phone" in phone.get("/help/").text
    assert "first-evening" not in phone.get("/help/players").text
    assert 'href="/desk/new"' in phone.get("/").text


def test_each_absent_route_is_one_that_a_server_has():
    for route in ABSENT:
        folder, name = route.split(":")
        assert name in get_resolver().namespace_dict[folder][1].reverse_dict, route


def test_an_erased_name_leaves_the_copy_kept_before_an_upgrade(phone):
    member = Person.objects.create(name="Niccolo Amico", member=True)
    phone.get("/")
    kept = backup_folder.add("before-upgrade")
    phone.post(f"/club/members/{member.pk}/erase")
    with ZipFile(kept) as copy:
        assert b"Amico" not in copy.read("games_person.jsonl")
