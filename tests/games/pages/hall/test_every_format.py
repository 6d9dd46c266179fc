"""Every public page, at every stage of every format."""

from datetime import date

import pytest
from django.urls import reverse

from games.reports.tournaments.names import entrant_names
from games.store.people.models import Person
from scoring.tournament import draws, progress, results
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import Format, SecondChance
from tests.games.pages.club.phones import organiser
from tests.games.pages.hall.pages import get, queries, read
from tests.games.store.tournaments.evening import Evening
from tests.scoring.tournament.club import BRISCOLA, CIAPANO, TO_21, TO_41

pytestmark = pytest.mark.django_db

SHARED = ["tournament", "standings", "bracket", "cross_table", "players", "screen"]
FORMATS = {
    "swiss and a final": {"size": 5, "rounds": 2, "qualifiers": 2},
    "round robin on one table": {"size": 5, "format": Format.ROUND_ROBIN, "tables": 1},
    "league": {"size": 3, "format": Format.ROUND_ROBIN, "first_day": date(2031, 3, 7)},
    "knockout": {"size": 5, "format": Format.KNOCKOUT, "third_place": True},
    "play-off": {"size": 11, "format": Format.KNOCKOUT, "second_chance": SecondChance.PLAY_OFF},
    "two lives": {"size": 3, "format": Format.KNOCKOUT, "lives": 2},
    "drawn afresh": {"size": 3, "format": Format.KNOCKOUT, "buy_back_until": 1},
    "groups": {"size": 6, "format": Format.GROUPS, "group_size": 3, "qualifiers": 2},
    "individual": {"size": 9, "format": Format.INDIVIDUAL, "rounds": 2},
    "ciapano": {
        "size": 7,
        "format": Format.INDIVIDUAL,
        "rounds": 2,
        "match": MatchPlan((CIAPANO,)),
    },
    "knockout of ciapano": {
        "size": 7,
        "format": Format.KNOCKOUT,
        "entrant_size": 1,
        "match": MatchPlan((CIAPANO,)),
    },
    "singles": {"size": 3, "entrant_size": 1, "rounds": 2},
    "with briscola": {"size": 2, "rounds": 1, "match": MatchPlan((TO_41, BRISCOLA, TO_21), True)},
}


def read_everything(evening):
    now = evening.now
    pages = {page: read(f"hall:{page}", evening.id) for page in SHARED}
    names = entrant_names(now)
    assert all(name.surnames[0] in pages["players"] for name in names.values())
    for entrant in {1, *(bye for round in now.rounds for bye in round.byes + round.resting)}:
        assert names[entrant].full in read("hall:entrant", evening.id, entrant)
    for round in now.rounds[-1:]:
        sheet = read("hall:round", evening.id, round.number)
        for match in now.matches_in(round):
            page = read("seating:match", match.id)
            for side in match.sides:
                assert names[side[0]].surnames[0] in page
                assert names.side(side) in sheet
    return pages


@pytest.mark.parametrize("options", FORMATS.values(), ids=FORMATS)
def test_anyone_can_follow_a_tournament_from_its_entries_to_its_winner(options):
    evening = Evening(**options)
    assert "not drawn yet" in read_everything(evening)["tournament"]
    evening.draw()
    read_everything(evening)
    evening.play()
    if progress.next_stage(evening.now):
        evening.draw()
        read_everything(evening)

    finished = evening.play_to_the_end()

    pages = read_everything(evening)
    winner = entrant_names(finished)[finished.places[0].entrant]
    assert f"The winner {winner} {winner.full}" in pages["tournament"]
    assert f"The winner {winner}" in pages["screen"]
    assert f"Won by {winner.full}" in read("table:home")


def test_pages_still_read_when_nobody_comes_to_a_semi_final():
    evening = Evening(4, Format.KNOCKOUT, third_place=True)
    first, _second = evening.draw()
    evening.do(results.forfeit, first.id, [0, 1])
    evening.play_to_the_end()

    assert "Nobody came" in read("hall:round", evening.id, 1)
    assert "The winner" in read_everything(evening)["tournament"]


def test_only_the_organiser_is_offered_the_way_back_to_the_desk():
    evening = Evening(2)
    desk = reverse("desk:desk", args=[evening.id])

    assert desk in organiser().get(reverse("hall:standings", args=[evening.id])).text
    assert desk not in get("hall:standings", evening.id).text


def test_a_draft_is_not_shown():
    evening = Evening(4)
    evening.do(draws.draft, 1, evening.rng)

    assert "Table" not in read("hall:tournament", evening.id) + read("hall:players", evening.id)


@pytest.mark.parametrize("format", [Format.SWISS, Format.KNOCKOUT])
def test_a_pages_queries_do_not_grow_with_its_rows(format):
    def counts(size):
        evening = Evening(size, format)
        evening.draw()
        evening.play()
        match, *_ = evening.draw()
        shared = [queries(f"hall:{page}", evening.id) for page in SHARED]
        own = [queries(f"hall:{page}", evening.id, 1) for page in ("round", "entrant")]
        return [*shared, *own, queries("seating:match", match.id)]

    assert counts(4) == counts(16)


def test_names_stay_text_and_a_mended_one_shows_at_once():
    evening = Evening(2)
    evening.draw()
    assert "Rossi1" in read("hall:tournament", evening.id)

    Person.objects.filter(name="Anna Rossi1").update(name="Anna <b>Šimić")

    for page in ("tournament", "standings", "cross_table", "players", "screen"):
        markup = get(f"hall:{page}", evening.id).text
        assert "&lt;b&gt;Šimić" in markup
        assert "<b>Šimić" not in markup
        assert "Rossi1" not in markup


def test_what_does_not_exist_is_not_found(client):
    evening = Evening(2)
    match, *_ = evening.draw()
    missing = [
        reverse("hall:tournament", args=[match.id]),
        reverse("hall:round", args=[evening.id, 0]),
        reverse("hall:round", args=[evening.id, 2]),
        reverse("hall:entrant", args=[evening.id, 3]),
        reverse("hall:season", args=[10**30]),
        reverse("seating:card", args=[10**30]),
        reverse("seating:match", args=[evening.id]),
    ]

    assert {client.get(path).status_code for path in missing} == {404}
