"""The public pages once the tournament is over."""

import pytest

from games.pages.hall import parts
from games.reports.tournaments import board as boards
from scoring.tournament import results
from scoring.tournament.plan import Format
from tests.games.pages.hall.pages import called, read
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def test_an_entrants_page_links_its_members():
    evening = Evening(2, Format.KNOCKOUT)
    evening.play_to_the_end()

    page = parts.draw_entrant(boards.load(evening.id), "2")

    assert page.count("Results and rating") == 2


def test_the_places_say_who_never_played():
    evening = Evening(4, Format.KNOCKOUT)
    match, _ = evening.draw()
    evening.do(results.forfeit, match.id, (0,))
    evening.play()
    evening.play_to_the_end()
    absent = match.sides[0]

    places = read("hall:standings", evening.id)

    assert places.count("Did not play") == 1
    assert f"{called(absent)} Did not play" in places
    assert f"{called(absent)} · Did not play" in read("hall:screen", evening.id)
    assert "Did not play" in read("hall:entrant", evening.id, *absent)
