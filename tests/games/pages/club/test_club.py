"""The club's page, its settings and its referees."""

import pytest
from django.test import Client
from django.urls import reverse

from games.store.access import club, keys
from games.store.access.models import Key
from games.store.access.roles import Role
from tests.games.pages.club.phones import cookie, open_link, organiser, referee, request, role

pytestmark = pytest.mark.django_db


def invite(phone, name):
    page = phone.post(reverse("club:referees"), {"name": name})
    assert "<svg" in page.text
    return page.context["link"].partition("#key=")[2]


def remove(phone, **fields):
    key = Key.objects.get(role=Role.REFEREE, **fields)
    return phone.post(reverse("club:remove_referee", args=[key.pk]), follow=True)


@pytest.mark.parametrize("phone", [Client, referee])
@pytest.mark.parametrize(
    "page",
    [
        "/club/account",
        "/club/settings",
        "/club/referees",
        "/club/referees/1/remove",
        "/club/members/1",
        "/club/members/1/erase",
    ],
)
def test_only_the_organiser_runs_the_club(phone, page):
    assert phone().post(page).status_code == 403


def test_a_stranger_is_offered_a_way_back_to_the_page(client):
    page = client.get("/club/members")
    assert page.status_code == 403
    assert "/club/sign-in?next=/club/members" in page.text


def test_a_referee_is_invited_and_removed():
    desk = organiser()
    phone = open_link(invite(desk, "<b>Pia"))
    assert "You are a referee" in phone.get(reverse("club:home")).text
    assert "&lt;b&gt;Pia" in remove(desk, kind=Key.Kind.PHONE).text
    assert role(phone) == Role.STRANGER


def test_an_invitation_can_be_withdrawn():
    desk = organiser()
    secret = invite(desk, "Pia")
    remove(desk)
    assert role(open_link(secret)) == Role.STRANGER


def test_the_organiser_can_try_an_invitation_without_using_it_up():
    desk = organiser()
    secret = invite(desk, "Pia")
    open_link(secret, desk)
    assert role(open_link(secret)) == Role.REFEREE


@pytest.mark.parametrize("rows", [1, 10])
def test_the_referees_queries_do_not_grow_with_their_number(rows, django_assert_max_num_queries):
    desk = organiser()
    for _ in range(rows):
        referee("Pia Re")
    with django_assert_max_num_queries(4):
        assert desk.get(reverse("club:referees")).text.count("Pia Re") == rows


def test_friendly_games_can_be_turned_off_for_strangers():
    stranger, staff = request(), request()
    staff.COOKIES[keys.COOKIE] = cookie(referee())
    assert club.may_start_games(stranger)
    organiser().post(reverse("club:settings"), {"name": "Bar Sport"})
    assert (club.may_start_games(stranger), club.may_start_games(staff)) == (False, True)
