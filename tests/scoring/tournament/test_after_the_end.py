"""What can and cannot change a finished tournament, and what it earns in a season."""

import pytest

from scoring.tournament.plan import Format
from scoring.tournament.season import Finisher, season_table
from tests.scoring.tournament.club import Club


@pytest.fixture(params=[Format.KNOCKOUT, Format.ROUND_ROBIN])
def finished(request):
    club = Club(request.param, 4)
    club.play_to_the_end()
    return club


def test_a_protest_and_its_dismissal_leave_the_places_as_they_are(finished):
    places = finished.places()
    finished.win(1, disputed=True)
    assert finished.places() == places
    assert not finished.now.protest_is_open(finished.match_of(1))
    finished.win(1)
    assert finished.places() == places


@pytest.mark.parametrize("still_disputed", [False, True])
def test_a_protested_result_that_is_reversed_reopens_the_tournament(finished, still_disputed):
    finished.win(1, disputed=True)
    (loser,) = finished.match_of(1).opponents_of(1)
    finished.win(loser, round=finished.match_of(1).round, disputed=still_disputed)
    assert not finished.now.is_finished


@pytest.mark.parametrize(
    ("places", "points"), [([1, 2, 3, 3], [4, 3, 2, 2]), ([1, 1, 3, 3], [3, 3, 2, 2])]
)
def test_only_a_winner_earns_a_winners_season_points(places, points):
    finishers = [Finisher([person], place) for person, place in enumerate(places)]
    assert [row.total for row in season_table([finishers])] == points
