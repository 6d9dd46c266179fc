"""The club, with PDFs left as their words and a quick password hash: these tests need hundreds."""

import pytest

from games import host
from tests.security.club import Club, untypeset


@pytest.fixture
def shortcuts(monkeypatch, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    monkeypatch.setattr(host.current(), "output_of", untypeset)


@pytest.fixture
def club(db, shortcuts):
    return Club()
