"""Test clients that stand for phones."""

from django.test import Client, RequestFactory
from django.urls import reverse

from games.store.access import keys, links
from games.store.access.roles import Role


def open_link(secret, phone=None):
    phone = phone or Client()
    phone.post(reverse("club:exchange"), {"key": secret})
    return phone


def organiser():
    return open_link(links.invite(Role.ORGANISER))


def referee(name="Pia Re"):
    return open_link(links.invite(Role.REFEREE, name))


def cookie(phone):
    return phone.cookies[keys.COOKIE].value if keys.COOKIE in phone.cookies else None


def role(phone, scope=keys.CLUB):
    return keys.holder(cookie(phone), scope).role


def request(address="192.168.1.20"):
    return RequestFactory().post("/", REMOTE_ADDR=address)
