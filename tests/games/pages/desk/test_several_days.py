"""Groups on days of their own, a league of evenings, and a clock for each game."""

import json
from dataclasses import replace
from datetime import date

import pytest
from django.urls import reverse
from django.utils import timezone

from games.reports.tournaments import days
from games.store.tournaments.models import TournamentRow
from scoring.rules import EVERY_PRESET
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, Session
from tests.games.files.readers import pages, sheets
from tests.games.pages.desk.buttons import button
from tests.games.pages.desk.pages import text
from tests.games.pages.desk.sets import IN_SETS, TWO_SETS_TO_NONE, type_in
from tests.games.pages.desk.week import WEEK
from tests.scoring.tournament.club import TO_21


def public(desk, page, *args, **query):
    return desk.phone.get(reverse(f"hall:{page}", args=[desk.id, *args]), query)


def paper(desk, file):
    return public(desk, "paper", file).getvalue()


def press(desk, page, do):
    return desk.phone.post(*button(desk.get(page), do=do), follow=True)


def groups(evening_of):
    options = {"group_size": 3, "qualifiers": 2, "tables": 2, "schedule": WEEK}
    evening, desk = evening_of(6, Format.GROUPS, IN_SETS, **options)
    return evening, desk, evening.draw()[0]


def test_each_groups_day_is_on_the_desk_the_pages_and_the_wall(evening_of):
    evening, desk, _ = groups(evening_of)
    [fixtures] = pages(paper(desk, "fixtures.pdf"))
    for said in (desk.read("desk"), text(public(desk, "tournament")), fixtures):
        assert said.index("Monday") < said.index("Wednesday") < said.index("Saturday")
        assert "Waiting for a table" not in said
    own = text(public(desk, "entrant", evening.now.groups[1][0]))
    assert ("Wednesday" in own, "Monday" in own) == (True, False)


def test_sets_are_named_on_the_pages_and_in_the_files(evening_of):
    _, desk, match = groups(evening_of)
    type_in(desk, match, TWO_SETS_TO_NONE)
    assert "Games by set: 2–0, 2–1" in text(public(desk, "tournament"))
    assert "Set 2, game 3" in text(desk.phone.get(reverse("seating:match", args=[match.id])))
    assert sheets(paper(desk, "tournament.xlsx"))["Results"][5][-1] == "Set 2, game 3"
    record = json.loads(paper(desk, "tournament.json"))["rounds"][0]["matches"][0]
    assert (record["sets"], record["legs"]) == ([[2, 0], [2, 1]], [1, 2, 4, 5, 6])
    assert (record["day"], record["time"]) == ("2027-06-07", "20:00")
    third = pages(public(desk, "paper", "score-sheets.pdf", round=1).getvalue())[2]
    assert ("Set 2, game 1" in third, "Set 2, game 2" in third) == (True, True)


def test_each_evening_is_drawn_among_those_who_came_and_has_its_own_table(evening_of):
    evening, desk = evening_of(4, rounds=3, rounds_an_evening=1)
    evening.draw()
    evening.play()
    press(desk, "desk", "roll")
    assert evening.now.present == []
    for entrant in (1, 2):
        desk.post("entrants", do="check_in", entrant=entrant, present=True)
    assert "Draw: Evening 2" in desk.read("desk")
    [match] = desk.draw()
    assert "Draw without" not in desk.read("desk")
    assert set(match.pairing.entrants) == {1, 2}
    evening.play()
    tonight, whole = text(public(desk, "standings", evening=2)), text(public(desk, "standings"))
    assert (tonight.count("Played 1"), "Rossi3" in tonight) == (2, False)
    assert (whole.count("Played 2"), whole.count("Played 1")) == (2, 2)
    assert public(desk, "standings", evening=3).status_code == 404
    assert "Evening 2" in sheets(paper(desk, "tournament.xlsx"))
    assert "Call the roll" in desk.read("desk")


@pytest.mark.parametrize("game", ["briscola", "other"])
def test_a_knockout_of_another_game_has_score_sheets_and_takes_a_winner(evening_of, game):
    rules = replace(EVERY_PRESET[game], wins="lowest") if game == "other" else EVERY_PRESET[game]
    evening, desk = evening_of(2, Format.KNOCKOUT, MatchPlan((Leg(rules),)), entrant_size=1)
    [match] = evening.draw()
    assert "Final score" in pages(paper(desk, "score-sheets.pdf"))[0]
    desk.phone.post(*button(desk.get("desk"), winner="1"))
    press(desk, "desk", "finish")
    assert (evening.now.winner,) == match.sides[1]


def test_each_game_gets_its_own_clock(evening_of):
    evening, desk = evening_of(4, match=MatchPlan((TO_21,) * 2), minutes=45, clock_each_game=True)
    quick, slow = evening.draw()

    def has_a_clock(match):
        return 'role="timer"' in desk.phone.get(reverse("seating:match", args=[match.id])).text

    press(desk, "desk", "start_clock")
    evening.score(quick, 21, 3)
    assert (has_a_clock(quick), has_a_clock(slow)) == (False, True)
    assert "Start the clock: Game 2" in text(press(desk, "desk", "call_time"))
    evening.score(slow, 12, 10)
    assert "Time is called" not in text(press(desk, "desk", "start_clock"))
    assert has_a_clock(quick)
    assert "Start the clock" not in text(press(desk, "desk", "call_time"))


def test_a_latecomer_joins_a_league_from_the_desk_and_fixtures_keep_their_pages(evening_of):
    evening, desk = evening_of(4, Format.ROUND_ROBIN, first_day=date(2031, 3, 7))
    for match in evening.draw():
        evening.score(match, 21, 3)
    published = set(evening.now.matches)
    evening.enter()
    assert "To make room" in text(press(desk, "desk", "draw"))
    press(desk, "draw", "publish")
    assert (len(evening.now.rounds), published < set(evening.now.matches)) == (5, True)
    evening.play_to_the_end()
    assert text(public(desk, "standings")).count("Played 4") == 5


def test_once_every_group_has_played_the_desk_says_so(evening_of):
    evening, desk, _ = groups(evening_of)
    evening.play()
    assert "The groups have been played Results in: 6 of 6 Draw the knockout" in desk.read("desk")


def test_a_day_has_its_year_unless_it_is_this_year():
    year = timezone.localdate().year
    assert days.in_words(Session(date(year, 6, 7))).endswith(", 7 June")
    assert days.in_words(Session(date(year + 1, 6, 7))).endswith(f", 7 June {year + 1}")


@pytest.mark.parametrize(
    ("rows", "is_refused"),
    [
        ([("1", 1, "06-09", ""), ("knockout", 1, "06-08", "")], True),
        ([("knockout", 1, "06-09", "18:00"), ("", 1, "06-09", "20:00")], True),
        ([("knockout", 1, "06-09", ""), ("knockout", 2, "06-08", "")], True),
        ([("", 2, "06-09", ""), ("", 3, "06-08", "")], True),
        ([("knockout", 1, "06-06", "")], True),
        ([("", 1, "06-09", "20:00"), ("knockout", 1, "06-09", "")], False),
        ([("0", 2, "06-08", ""), ("1", 1, "06-09", ""), ("0", 1, "06-01", "")], False),
    ],
)
def test_no_round_is_set_before_one_that_leads_to_it(organiser, rows, is_refused):
    typed = {}
    for n, (who, round, day, at) in enumerate(rows):
        typed |= {f"who{n}": who, f"round{n}": round, f"day{n}": f"2031-{day}", f"at{n}": at}
    page = organiser.set_up(format="groups", day="2031-06-07", **typed)
    assert ("This comes before an earlier round" in text(page)) == is_refused
    assert (organiser.id is None) == is_refused


def test_days_stored_out_of_order_hold_up_no_other_setting(evening_of):
    schedule = (*WEEK[:2], Session(date(2027, 6, 1), knockout=True))
    evening, desk = evening_of(6, Format.GROUPS, group_size=3, qualifiers=2, schedule=schedule)
    desk.set_up(tables=7)
    assert (evening.now.plan.tables, evening.now.plan.schedule) == (7, schedule)


@pytest.mark.parametrize(("who", "first_day"), [("knockout", 7), ("", 9)])
def test_only_a_first_rounds_day_replaces_the_tournaments_own(organiser, who, first_day):
    organiser.set_up(format="groups", day="2031-06-07", who0=who, round0=1, day0="2031-06-09")
    assert TournamentRow.objects.get().day == date(2031, 6, first_day)
