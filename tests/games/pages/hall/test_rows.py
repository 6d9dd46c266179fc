"""The rows of a long page are drawn once, and again when anything that they show changes."""

import pytest
from django.test.signals import template_rendered
from django.utils import translation

from games.pages.hall import parts
from games.reports.tournaments import board
from games.server import priority
from games.store.people.models import Person
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def pairings(evening):
    """The page, and how many of its rows had to be drawn."""
    drawn = []

    def note(template, **signal):
        drawn.append(template.name)

    template_rendered.connect(note)
    page = parts.draw("pairings", board.load(evening.id))
    template_rendered.disconnect(note)
    return page, drawn.count("hall/parts/match.html")


def test_a_result_redraws_only_its_own_row():
    evening = Evening(16)
    match = evening.draw()[3]
    pairings(evening)

    evening.score(match, 23, 17)

    page, rows = pairings(evening)
    assert rows == 1
    assert '<span class="points">23</span>' in page


def test_a_row_follows_the_language_and_the_names_which_stay_text():
    evening = Evening()
    evening.draw()
    pairings(evening)

    Person.objects.filter(name="Anna Rossi1").update(name="Anna <b>Bo</b>")

    assert "&lt;b&gt;Bo&lt;/b&gt;" in pairings(evening)[0]
    with translation.override("it"):
        assert pairings(evening)[0].count("<small>Tavolo</small>") == 2


@pytest.mark.parametrize(
    ("part", "rows"),
    [("pairings", 8), ("standings", 16), ("players", 32), ("cross", 16), ("screen", 1)],
)
def test_a_long_page_gives_way_at_each_row(part, rows, monkeypatch):
    evening, pauses = Evening(16), []
    evening.draw()
    monkeypatch.setattr(priority, "give_way", lambda: pauses.append(part))

    parts.draw(part, board.load(evening.id))

    assert len(pauses) == rows
