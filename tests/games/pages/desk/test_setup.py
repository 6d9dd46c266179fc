"""Setting a tournament up, and changing it later."""

from datetime import date

import pytest

from games.store.tournaments import store
from games.store.tournaments.models import Season, TournamentRow
from scoring.tournament.plan import Format, MatchPoints, TieBreak
from scoring.tournament.progress import NextStep
from tests.games.pages.desk.pages import FormValues, letters, pairs, text

FORMATS = {
    "swiss": (
        {"format": "swiss", "rounds": 3, "finalists": 2},
        {"format": Format.SWISS, "rounds": 3, "qualifiers": 2},
    ),
    "double round robin": (
        {"format": "round_robin", "double": "on"},
        {"format": Format.ROUND_ROBIN, "double": True, "first_day": None},
    ),
    "league": (
        {"format": "league", "day": "2027-01-08", "days_between": 14},
        {"format": Format.ROUND_ROBIN, "first_day": date(2027, 1, 8), "days_between": 14},
    ),
    "knockout": (
        {"format": "knockout", "seeded": "on", "third_place": "on", "finalists": 4},
        {"format": Format.KNOCKOUT, "seeded": True, "third_place": True, "qualifiers": 0},
    ),
    "groups": (
        {"format": "groups", "group_size": 5, "from_each_group": 3},
        {"format": Format.GROUPS, "group_size": 5, "qualifiers": 3},
    ),
    "individual": (
        {"players": "individual", "rounds": 6},
        {"format": Format.INDIVIDUAL, "entrant_size": 1, "rounds": 6, "changes_partners": True},
    ),
    "ciapano": (
        {"rules-preset": "ciapano", "table_size": 5},
        {"format": Format.INDIVIDUAL, "table_size": 5, "changes_partners": False},
    ),
    "singles, few tables and a clock": (
        {"players": "singles", "tables": 3, "minutes": 40},
        {"entrant_size": 1, "tables": 3, "minutes": 40},
    ),
}


def advice(organiser, **choices):
    values = FormValues(organiser.get("new"), "hours").values | choices
    return text(organiser.phone.post(organiser.url("new"), values, headers={"HX-Request": "true"}))


def test_the_form_as_it_opens_makes_the_tournament_that_it_announces(organiser):
    assert "Swiss, 6 rounds About 3 h 00 min" in organiser.read("new")
    assert "Add entrants" in text(organiser.set_up())
    assert (organiser.now.plan.format, organiser.now.plan.rounds) == (Format.SWISS, 6)


def test_the_advice_follows_the_entrants_and_the_hours_and_stores_nothing(organiser):
    assert "Round robin, 5 rounds" in advice(organiser, entrants=6, hours=3)
    assert "Swiss, 4 rounds" in advice(organiser, entrants=32, hours=2, name="")
    assert "Knockout, 5 rounds" in advice(organiser, entrants=32, format="knockout")
    swiss = {"entrants": 11, "format": "swiss", "rounds": 3}
    assert "Swiss, 3 rounds Then a final." in advice(organiser, **swiss, finalists=2)
    assert "Swiss, 3 rounds Then 2 knockout rounds." in advice(organiser, **swiss, finalists=4)
    assert "Fill in the numbers" in advice(organiser, entrants="")
    assert not TournamentRow.objects.exists()


@pytest.mark.parametrize(("chosen", "expected"), FORMATS.values(), ids=FORMATS)
def test_each_format_takes_its_options_and_survives_the_settings_page(organiser, chosen, expected):
    organiser.set_up(**chosen)
    plan = organiser.now.plan
    assert {field: getattr(plan, field) for field in expected} == expected
    assert "The settings are saved." in text(organiser.set_up())
    assert organiser.now.plan == plan


@pytest.mark.parametrize("chosen", [chosen for chosen, _ in FORMATS.values()], ids=FORMATS)
def test_the_desks_one_button_takes_each_format_to_its_winner(organiser, chosen):
    organiser.set_up(**chosen | {"rounds": 2})
    singles = "\n".join(f"Anna Rossi{ending}" for ending in letters(5))
    organiser.enter(singles if organiser.now.plan.entrant_size == 1 else pairs(3))
    while (step := organiser.get("desk").context["overview"].step) != NextStep.FINISH:
        if step is NextStep.DRAW:
            organiser.draw()
        match = organiser.now.unfinished[0]
        points = {2: (21, 22), 3: (31, 12, 12), 4: (31, 7, 8, 9), 5: (31, 5, 6, 6, 7)}
        assert organiser.score(match, *points[len(match.sides)]).status_code == 200
    desk = text(organiser.post("desk", do="finish"))
    assert f"Final standings 1 {organiser.name(organiser.now.places[0].entrant)}" in desk


def test_two_tournaments_with_one_name_and_day_are_two_tournaments(organiser):
    for tables in (4, 5):
        organiser.id = None
        organiser.set_up(tables=tables, new_season="Winter")
    rows = TournamentRow.objects.order_by("created")
    assert [store.load(row.id).plan.tables for row in rows] == [4, 5]
    assert Season.objects.count() == 1


def test_six_pairs_are_warned_of_a_sixth_swiss_round_and_see_its_rematches(evening_of):
    evening, organiser = evening_of(6, rounds=6)
    for page in ("settings", "desk"):
        assert "Only 5 rounds can be free of rematches" in organiser.read(page)
    for _ in range(5):
        organiser.draw()
        assert "Rematch" not in organiser.read("desk")
        evening.play()
    assert text(organiser.post("desk", do="draw", round=6)).count("Rematch") == 3


def test_a_club_plays_to_41_then_briscola_then_to_51_if_level(organiser):
    organiser.set_up(shape="with_briscola", **{"rules-signals": "off"})
    organiser.enter(pairs(2))
    [match] = organiser.draw()
    assert [leg.target for leg in match.plan.legs] == [41, 4, 51]
    assert match.plan.legs[2].rules.signals == "off"
    assert "Who won?" in text(organiser.score(match, 41, 30))
    assert "Tressette to 51" in text(organiser.post("match", match.id, do="leg2", winner=1))
    organiser.score(match, 44, 51, leg=3)
    assert organiser.now.match(match.id).winners == (1,)


def test_any_other_match_is_listed_game_by_game_with_its_own_rules(organiser):
    page = organiser.set_up(shape="other", format="knockout")
    changes = {"leg2-preset": "classic", "leg2-target": 31, "decider-preset": "winner_only"}
    organiser.post("legs", **FormValues(page, "sets").values | changes)
    match = organiser.now.plan.match
    assert [leg.target for leg in match.legs] == [21, 31]
    assert match.decider.rules is None
    organiser.set_up(name="Renamed")
    assert organiser.now.plan.match == match


def test_match_points_tie_breaks_and_a_new_season_are_kept(organiser):
    order = {f"tie_break_{place}": "" for place in range(5)}
    order |= {"tie_break_0": "buchholz", "tie_break_3": "lot"}
    organiser.set_up(win=3, bye=1, new_season="Winter", best=5, **order)
    assert organiser.now.plan.points == MatchPoints(win=3, bye=1)
    assert organiser.now.plan.tie_breaks == (TieBreak.BUCHHOLZ, TieBreak.LOT)
    season = TournamentRow.objects.get().season
    assert (str(season), season.best) == ("Winter", 5)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ({"tie_break_1": "head_to_head"}, "Choose each tie-break only once."),
        ({"format": "groups", "from_each_group": 9}, "“Qualifiers” must be between 1 and 4."),
        ({"hours": "nan"}, "How many hours?"),
        ({"rules-target": 0}, "Points to win"),
        ({"day": "31/31/31"}, "Enter a valid date."),
        ({"shape": "with_briscola", "rules-preset": "ciapano"}, "no other game in the match"),
    ],
)
def test_a_slip_is_named_and_loses_nothing(organiser, slip, message):
    response = organiser.set_up(name="Coppa <b>", new_season="Winter", **slip)
    assert response.status_code == 422
    assert message in response.context["problems"][0]
    assert FormValues(response, "hours").values["name"] == "Coppa <b>"
    assert not TournamentRow.objects.exists()
    assert not Season.objects.exists()


def test_after_a_draw_the_rounds_and_name_can_change_but_not_the_format(evening_of):
    _, organiser = evening_of(8)
    organiser.draw()
    organiser.set_up(rounds=2, name="Saturday cup", format="knockout")
    assert (organiser.now.plan.format, organiser.now.plan.rounds) == (Format.SWISS, 2)
    organiser.id = None
    assert "Saturday cup" in organiser.read("list")


@pytest.mark.parametrize("other", [{"name": "Cup B"}, {"day": "2031-01-08"}, {"tables": 7}, None])
def test_a_second_tournament_is_made_if_it_differs_or_the_first_has_entrants(organiser, other):
    organiser.set_up()
    if other is None:
        organiser.enter(pairs(2))
    organiser.id = None
    organiser.set_up(**other or {})
    assert TournamentRow.objects.count() == 2
