"""A made-up tournament with a notice, its organiser, and the players' phones."""

import pytest

from tests.games.pages.notice.announced import Announced


@pytest.fixture
def announced(db):
    return Announced
