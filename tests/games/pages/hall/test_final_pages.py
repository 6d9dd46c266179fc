"""The last result redraws every entrant's page at once."""

import pytest

from games.pages.hall import parts
from games.reports.tournaments import board as boards
from scoring.tournament.plan import Format
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def test_one_more_entrants_page_needs_no_query_to_link_its_members(django_assert_num_queries):
    evening = Evening(2, Format.KNOCKOUT)
    evening.play_to_the_end()
    board = boards.load(evening.id)
    parts.draw_entrant(board, "1")

    with django_assert_num_queries(0):
        page = parts.draw_entrant(board, "2")

    assert page.count("Results and rating") == 2
