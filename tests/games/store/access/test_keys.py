"""What a key opens, and how a link hands one to a phone."""

from uuid import uuid4

import pytest
from django.test import Client, RequestFactory
from django.urls import reverse
from django.utils import timezone

from games.store.access import keys, links
from games.store.access.models import Key
from games.store.access.roles import Role
from tests.games.pages.club.phones import cookie, open_link, referee, role

pytestmark = pytest.mark.django_db

GAME, OTHER_GAME = uuid4(), uuid4()


def test_a_key_opens_its_own_scope_only_and_is_not_stored(django_assert_num_queries):
    secret = keys.mint(GAME, Role.REFEREE)
    with django_assert_num_queries(1):
        holder = keys.holder(secret, GAME)
    assert holder.actor == f"referee:{Key.objects.get().pk}"
    assert keys.holder(secret, OTHER_GAME).role == Role.STRANGER
    assert keys.holder(secret, keys.CLUB).role == Role.STRANGER
    assert secret not in str(Key.objects.values())


@pytest.mark.parametrize("secret", [None, "", "guess", "\x00\ud800"])
def test_anything_else_is_a_stranger(secret):
    keys.mint(GAME, Role.TABLE)
    assert keys.holder(secret, GAME).role == Role.STRANGER


def test_a_phone_has_the_best_of_its_keys():
    phone = open_link(keys.mint(GAME, Role.TABLE), referee())
    assert role(phone, GAME) == role(phone, OTHER_GAME) == Role.REFEREE


def test_a_bearer_key_comes_before_the_cookie():
    request = RequestFactory().get("/", headers={"Authorization": "bearer abc"})
    request.COOKIES[keys.COOKIE] = "c" * 32
    assert keys.secret_of(request) == "abc"


@pytest.mark.parametrize("https", [False, True])
def test_a_link_is_exchanged_for_a_cookie_that_scripts_cannot_read(client, https):
    secret = keys.mint(GAME, Role.TABLE)
    answer = client.post(reverse("club:exchange"), {"key": secret, "next": "/x"}, secure=https)
    sent = answer.cookies[keys.COOKIE]
    assert (answer.url, role(client, GAME)) == ("/x", Role.TABLE)
    assert (sent["httponly"], sent["samesite"], bool(sent["secure"])) == (True, "Lax", https)
    assert sent.value != secret


def test_opening_a_link_twice_makes_one_key():
    secret = keys.mint(GAME, Role.TABLE)
    open_link(secret, open_link(secret))
    assert Key.objects.filter(kind=Key.Kind.PHONE).count() == 1


@pytest.mark.parametrize("target", ["//other.test", "/\\other.test", "https://other.test", "/a\nb"])
def test_an_exchange_leads_to_no_other_site(client, target):
    form = {"key": keys.mint(GAME, Role.TABLE), "next": target}
    assert client.post(reverse("club:exchange"), form).url == "/"


def test_an_exchange_needs_the_csrf_token():
    phone = open_link(keys.mint(GAME, Role.TABLE), Client(enforce_csrf_checks=True))
    assert role(phone, GAME) == Role.STRANGER


def test_a_wrong_link_says_what_to_do(client):
    page = client.post(reverse("club:exchange"), {"key": "cut-short"})
    assert page.status_code == 403
    assert "Ask whoever sent it" in page.text


def test_a_phones_own_secret_is_not_a_link():
    assert role(open_link(cookie(referee()))) == Role.STRANGER


def test_an_invitation_opens_nothing_itself_and_admits_one_phone():
    secret = links.invite(Role.REFEREE)
    assert keys.holder(secret, keys.CLUB).role == Role.STRANGER
    first, second = open_link(secret), open_link(secret)
    assert (role(first), role(second)) == (Role.REFEREE, Role.STRANGER)
    assert first.post(reverse("club:exchange"), {"key": secret}).status_code == 302


def test_an_old_invitation_admits_nobody():
    secret = links.invite(Role.REFEREE)
    Key.objects.update(created=timezone.now() - links.INVITATION_LIFE)
    assert role(open_link(secret)) == Role.STRANGER
