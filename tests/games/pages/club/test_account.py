"""The organiser's account, and the limit on guessing its password."""

from uuid import uuid4

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from games.pages.club import account
from games.store.access import club, keys, throttle
from games.store.access.models import Attempt
from games.store.access.roles import Role
from tests.games.pages.club.phones import cookie, open_link, role

pytestmark = pytest.mark.django_db

PASSWORD = "tre di coppe"


@pytest.fixture(autouse=True)
def _quick_hashing(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def founder():
    return choose_password(account.first_link(), PASSWORD)


def choose_password(link, password):
    phone = open_link(link.partition("#key=")[2])
    phone.post(reverse("club:account"), {"name": "Bar Sport", "password": password})
    return phone


def sign_in(phone, password):
    return phone.post(reverse("club:sign_in"), {"password": password})


def test_the_first_link_makes_the_account_once():
    link = account.first_link()
    assert role(choose_password(link, PASSWORD)) == Role.ORGANISER
    assert role(choose_password(link, "somebody else")) == Role.STRANGER
    assert account.first_link() is None
    assert PASSWORD not in club.current().password


def test_only_the_newest_link_works():
    old, _new = account.first_link(), account.first_link()
    assert role(choose_password(old, PASSWORD)) == Role.STRANGER


def test_a_short_password_is_refused():
    choose_password(account.first_link(), "asso")
    assert club.current().password == ""


def test_no_password_opens_a_club_without_an_account(client):
    sign_in(client, "anything")
    assert role(client) == Role.STRANGER


def test_signing_in_renews_the_cookie_and_keeps_the_phones_games(founder):
    game = uuid4()
    phone = open_link(keys.mint(game, Role.TABLE))
    known_to_others = cookie(phone)
    sign_in(phone, PASSWORD)
    assert role(phone) == Role.ORGANISER
    assert keys.holder(known_to_others, game).role == Role.STRANGER
    phone.post(reverse("club:sign_out"))
    assert (role(phone), role(phone, game)) == (Role.STRANGER, Role.TABLE)


@pytest.mark.django_db(transaction=True)
def test_the_command_replaces_a_lost_password_and_signs_out_a_lost_phone(founder, client, capsys):
    call_command("organiser")
    link = capsys.readouterr().out.split()[-1]
    assert link.startswith("http://")
    phone = choose_password(link, "due di spade")
    assert (role(phone), role(founder)) == (Role.ORGANISER, Role.STRANGER)
    assert sign_in(client, PASSWORD).status_code == 422
    assert sign_in(client, "due di spade").status_code == 302


def test_right_passwords_are_not_counted(founder, client):
    sign_in(client, PASSWORD)
    assert not Attempt.objects.exists()


def test_a_guesser_is_stopped_but_cannot_lock_out_the_organisers_phone(founder):
    founder.post(reverse("club:sign_out"))
    for _ in range(throttle.PASSWORDS.most):
        assert sign_in(Client(), "guess").status_code == 422
    stopped = sign_in(Client(), PASSWORD)
    assert stopped.status_code == 429
    assert "Try again in 10 minutes" in stopped.text
    assert 0 < int(stopped["Retry-After"]) <= 600
    sign_in(founder, PASSWORD)
    assert role(founder) == Role.ORGANISER
