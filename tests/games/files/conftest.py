"""Phones that ask for papers."""

import pytest
from django.test import Client

from games.store.access import keys
from games.store.access.roles import Role


@pytest.fixture
def phone_of(db):
    def phone(role, **options):
        client = Client(**options)
        if role is not Role.STRANGER:
            client.cookies[keys.COOKIE] = keys.mint("club", role)
        return client

    return phone


@pytest.fixture
def fetch(phone_of):
    """A paper, as the organiser gets it."""
    organiser = phone_of(Role.ORGANISER)

    def paper(evening, file, **query):
        response = organiser.get(f"/t/{evening.id}/papers/{file}", query)
        assert response.status_code == 200
        return response.content

    return paper
