"""Making queries is most of what an entry costs."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.games.pages.api.tables import Table

pytestmark = pytest.mark.django_db


def test_an_entry_in_a_tables_first_game_reads_the_log_once():
    table = Table()
    table.play({"type": "hand", "points": [7, 4]})

    with CaptureQueriesContext(connection) as queries:
        table.play({"type": "hand", "points": [5, 6]})

    assert sum('FROM "games_event"' in query["sql"] for query in queries) == 1
