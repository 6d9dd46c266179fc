"""A score below zero has a minus sign, and is still a number for programs."""

import pytest

from tests.games.pages.desk.pages import Organiser, text
from tests.games.store.tournaments.evening import Evening


@pytest.mark.django_db
def test_a_typed_score_below_zero(client):
    evening = Evening(2)
    [match] = evening.draw()
    desk = Organiser(evening.id)
    assert "Is 21–−3 right?" in text(desk.score(match, 21, -3))
    desk.score(match, 21, -3, sure="21–-3")
    pages = [desk.get("match", match.id), desk.get("round", 1)]
    pages += [client.get(f"/t/{evening.id}/{page}") for page in ("", "cross-table", "entrants/1")]
    for words in map(text, pages):
        assert "−3" in words
        assert "-3" not in words
    [round] = client.get(f"/api/v1/tournaments/{evening.id}").json()["rounds"]
    assert round["matches"][0]["score"] == [21, -3]
