"""The club, with PDFs left as their words and a quick password hash: these tests need hundreds."""

from types import SimpleNamespace

import pytest

from games.files.formats import pdf
from tests.security.club import Club, untypeset


@pytest.fixture
def shortcuts(monkeypatch, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    monkeypatch.setattr(pdf, "subprocess", SimpleNamespace(run=untypeset, PIPE=None))


@pytest.fixture
def club(db, shortcuts):
    return Club()
