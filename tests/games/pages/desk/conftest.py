"""The organiser's phone, with or without a tournament."""

import pytest

from tests.games.pages.desk.pages import Organiser
from tests.games.store.tournaments.evening import Evening


@pytest.fixture
def organiser(db):
    return Organiser()


@pytest.fixture
def evening_of(db):
    """Gives a stored tournament, and the organiser at its desk."""

    def make(*args, **options):
        evening = Evening(*args, **options)
        return evening, Organiser(evening.id)

    return make
