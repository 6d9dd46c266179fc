"""What the hall screen pages through."""

import pytest

from games.pages.hall import slides
from games.reports.tournaments import board
from scoring.tournament.plan import Format
from tests.games.pages.hall.pages import get
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def shown(evening):
    return slides.slides(board.load(evening.id))


def test_standings_join_the_pairings_once_there_is_a_result():
    evening = Evening(18)
    assert [(slide.kind, len(slide.content)) for slide in shown(evening)] == [
        ("entrants", 16),
        ("entrants", 2),
    ]
    first, *_ = evening.draw()
    assert [slide.kind for slide in shown(evening)] == ["pairings"] * 2

    evening.score(first, 21, 15)

    assert [len(slide.content) for slide in shown(evening)] == [8, 1, 8, 8, 2]


def test_the_third_place_match_is_not_shown_as_the_final():
    evening = Evening(4, Format.KNOCKOUT, third_place=True)
    evening.draw()
    evening.play()
    evening.draw()

    assert [slide.title for slide in shown(evening)] == ["Final", "Third-place match", "Bracket"]


def test_a_protested_score_is_flagged():
    evening = Evening(2)
    (match,) = evening.draw()
    evening.score(match, 21, 15)
    assert "Disputed" not in get("hall:screen", evening.id).text

    evening.record(match, {"type": "protest", "seat": 1})

    assert 'aria-label="Disputed"' in get("hall:screen", evening.id).text


def test_the_screen_is_not_blank_before_anyone_checks_in():
    evening = Evening(0)
    evening.enter(4, present=False)

    assert "The first round is not drawn yet" in get("hall:screen", evening.id).text


def test_the_standings_stay_once_a_knockout_begins():
    evening = Evening(6, Format.SWISS, rounds=1, qualifiers=2)
    evening.draw()
    evening.play()
    evening.draw()

    *_, bracket, standings = shown(evening)

    assert (bracket.kind, standings.kind, len(standings.content)) == ("bracket", "standings", 6)
