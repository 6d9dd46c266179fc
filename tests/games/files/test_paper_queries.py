"""The papers that hold every game cost the same number of queries at any size."""

import json
from itertools import chain

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.games.store.tournaments.evening import REFEREE, Evening
from tests.scoring.notation import hand, protest, ruling


def disputed(size):
    evening = Evening(size)
    for match in evening.draw():
        evening.record(match, hand(7, 4), protest(0, reason=f"protest at table {match.table}"))
        evening.record(match, ruling("stands"), holder=REFEREE)
    return evening


@pytest.mark.parametrize("file", ["tournament.xlsx", "tournament.json", "scorecards.pdf"])
def test_a_larger_tournament_takes_no_more_queries(fetch, file):
    def queries(size):
        evening = disputed(size)
        with CaptureQueriesContext(connection) as captured:
            fetch(evening, file)
        return len(captured)

    assert queries(2) == queries(12)


def test_games_read_together_keep_their_own_players_and_reasons(fetch):
    (round,) = json.loads(fetch(disputed(6), "tournament.json"))["rounds"]
    assert len(round["matches"]) == 3
    for match in round["matches"]:
        (game,) = match["games"]
        assert sorted(game["record"]["players"]) == sorted(chain(*match["players"]))
        assert game["record"]["entries"][1]["reason"] == f"protest at table {match['table']}"
