"""An entrant's page once the tournament is over."""

import pytest

from games.pages.hall import parts
from games.reports.tournaments import board as boards
from scoring.tournament.plan import Format
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def test_it_links_its_members():
    evening = Evening(2, Format.KNOCKOUT)
    evening.play_to_the_end()

    page = parts.draw_entrant(boards.load(evening.id), "2")

    assert page.count("Results and rating") == 2
