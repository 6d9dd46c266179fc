"""The link on which Arbitro.exe opens the browser."""

import pytest
from django.test import Client

from games.pages.computer import launch_page
from games.store.access import club
from games.store.access.roles import Role
from tests.games.pages.club.phones import organiser, role

pytestmark = pytest.mark.django_db


def follow(link, browser):
    path, secret = link.split("#key=")
    assert f'id="link-exchange" method="post" action="{path}"' in browser.get(path).text
    return browser.post(path, {"key": secret, "unasked": ""}, follow=True)


def test_it_leads_to_naming_the_club_and_later_to_the_desk():
    assert "Name your club" in follow(launch_page.new_link(), Client()).text

    club.change(name="Bar Sport", password="set")

    assert "New tournament" in follow(launch_page.new_link(), Client()).text


@pytest.mark.parametrize("browser", [Client, organiser])
def test_it_works_once_even_if_the_browser_was_signed_in(browser):
    link, late = launch_page.new_link(), Client()
    follow(link, browser())

    assert follow(link, late).status_code == 403
    assert role(late) == Role.STRANGER


@pytest.mark.parametrize(
    ("host", "is_told"),
    [("127.0.0.1:8000", True), ("localhost", True), ("192.168.1.5:8000", False)],
)
def test_only_the_computers_own_browser_is_told_to_start_arbitro_again(host, is_told):
    page = Client(headers={"Host": host}).get("/").text

    assert ("This page may be out of date" in page, "start it again" in page) == (True, is_told)
