"""Entrants whose names are alike, on pages and papers."""

import pytest
from django.urls import reverse

from games.files.scorecard.stored import scorecard_of
from games.pages.api.scorecards import WRITERS
from games.reports.games.game_view import GameView
from games.store.access.roles import Role
from games.store.people.models import Person
from tests.games.pages.desk.pages import text


def public(organiser, page):
    return text(organiser.phone.get(reverse(f"hall:{page}", args=[organiser.id])))


def rename(evening, *names):
    for entrant, name in zip(evening.now.entrants.values(), names, strict=True):
        Person.objects.filter(pk=entrant.players[0]).update(name=name)


def test_teams_of_one_name_carry_their_players_surnames(evening_of):
    _, organiser = evening_of(4)
    for entrant, team in enumerate(("Gli Assi", "gli assi", "Rossi4 / Neri4"), 1):
        organiser.post("entrant", entrant, do="details", team=team)
    organiser.draw()
    called = [
        "Gli Assi (Rossi1 / Neri1)",
        "gli assi (Rossi2 / Neri2)",
        "Rossi4 / Neri4 (Rossi3 / Neri3)",
    ]
    for page in (
        organiser.read("desk"),
        *(public(organiser, one) for one in ("standings", "players")),
    ):
        assert [name for name in called if name not in page] == []


@pytest.mark.parametrize(
    ("names", "rows"),
    [
        (("Ante Perić ml.", "Ante Perić st."), ("Perić Ante ml.", "Perić Ante st.")),
        (("Ugo Bo (Bar Sport)", "Ugo Bo (Centro)"), ("Bo Ugo (Bar Sport)", "Bo Ugo (Centro)")),
        (("Ugo Bo", "Ugo Bo"), ("Bo Ugo 1", "Bo Ugo 2")),
    ],
)
def test_namesakes_who_play_alone_each_find_their_own_seat(evening_of, names, rows):
    evening, organiser = evening_of(2, entrant_size=1)
    rename(evening, *names)
    assert [row for row in rows if row not in public(organiser, "players")] == []
    for entrant in (1, 2):
        assert organiser.read("entrants").count(organiser.name(entrant)) == 1


def test_the_scorecard_shows_the_teams_name(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    organiser.post("entrant", match.sides[1][0], do="details", team="Gli Assi")
    evening.play()
    card = scorecard_of(GameView(evening.game(match), Role.REFEREE))
    assert [side.team for side in card.sides] == ["", "Gli Assi"]
    assert "Gli Assi · Anna Rossi" in WRITERS["txt"](card).decode()
    assert "Gli Assi" in WRITERS["csv"](card).decode("utf-16")
