"""The clock at tables that score on paper, where the desk cannot know which game is in play."""

import pytest
from django.urls import reverse

from games.reports.games import tournament_state
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import Format
from tests.games.pages.desk.buttons import button, press
from tests.games.pages.desk.pages import text
from tests.scoring import notation as n
from tests.scoring.tournament.club import TO_21

BEST_OF_THREE = MatchPlan((TO_21,) * 3, best_of=True)


@pytest.fixture
def called(evening_of):
    def make(format=Format.SWISS, **plan):
        evening, desk = evening_of(4, format, BEST_OF_THREE, minutes=60, **plan)
        match, _ = evening.draw()
        press(desk, "start_clock")
        press(desk, "call_time")
        return evening, desk, match

    return make


def type_sheet(desk, match, *games):
    scores = {
        f"leg{leg}-side{side}": points
        for leg, game in enumerate(games, start=1)
        for side, points in enumerate(game)
    }
    assert button(desk.get("match", match.id), do="whole").fields.keys() >= scores.keys()
    return press(desk, "whole", "match", match.id, **scores)


@pytest.mark.parametrize(
    ("sheet", "winners"),
    [
        ([(21, 15), (10, 21), (12, 21)], (1,)),
        ([(21, 15), (10, 21), (4, 7)], (1,)),
        ([(21, 15), (10, 12)], (0, 1)),
        ([(21, 15), (10, 21)], (0, 1)),
        ([(21, 15)], (0,)),
    ],
)
def test_after_time_the_desk_takes_the_whole_sheet(called, sheet, winners):
    evening, desk, match = called()
    assert type_sheet(desk, match, *sheet).status_code == 200
    assert evening.fresh(match).winners == winners


def test_a_short_score_before_the_sheets_last_game_is_asked_about(called):
    evening, desk, match = called()
    assert "Yes, that score is right" in text(type_sheet(desk, match, (12, 5), (10, 21)))
    assert not evening.fresh(match).has_begun


def test_a_knockout_that_time_leaves_level_plays_a_decider_in_full(called):
    evening, desk, match = called(Format.KNOCKOUT)
    type_sheet(desk, match, (21, 15), (10, 12))
    assert not tournament_state.describe(evening.game(match, 3))["time_called"]
    desk.score(match, 3, 21, leg=3)
    assert evening.fresh(match).winners == (1,)


def test_typed_a_game_at_a_time_the_match_ends_with_a_short_score(called):
    evening, _, match = called()
    evening.score(match, 21, 15)
    assert evening.fresh(match).open_leg == 2
    evening.score(match, 10, 12, leg=2)
    assert evening.fresh(match).winners == (0, 1)


def test_mending_an_early_game_does_not_cut_off_the_later_ones(called):
    evening, _, match = called()
    for leg, score in enumerate([(21, 15), (10, 21), (12, 21)], start=1):
        evening.score(match, *score, leg=leg)
    evening.score(match, 20, 15, reason="Misread")
    assert evening.fresh(match).winners == (1,)


def test_the_match_ends_when_the_desk_says_that_no_more_was_played(called):
    evening, desk, match = called()
    evening.score(match, 21, 15)
    press(desk, "ended_by_time", "match", match.id)
    assert evening.fresh(match).winners == (0,)


def test_a_phone_that_was_in_its_first_hand_ends_the_match_with_it(called):
    evening, _, match = called()
    assert tournament_state.describe(evening.game(match))["time_called"]
    evening.record(match, n.TIME, n.hand(4, 7))
    assert evening.fresh(match).winners == (1,)


def test_a_call_is_taken_back_at_every_table_and_from_its_phone(called):
    evening, desk, match = called()
    evening.record(match, n.TIME)
    assert "Time is called" not in text(press(desk, "take_back_time"))
    assert not tournament_state.describe(evening.game(match))["time_called"]
    assert not evening.fresh(match).has_begun
    evening.record(match, n.hand(11, 0))
    assert evening.game(match).game.outcome is None
    evening.record(match, n.hand(11, 0))
    assert evening.fresh(match).open_leg == 2


def test_a_match_that_time_ended_too_soon_goes_on(called):
    evening, desk, match = called()
    type_sheet(desk, match, (21, 15))
    press(desk, "play_on", "match", match.id)
    assert evening.fresh(match).open_leg == 2


def test_each_games_clock_can_be_called_although_nothing_has_been_typed(called):
    evening, desk, match = called(clock_each_game=True)
    for game in (2, 3):
        assert f"Start the clock: Game {game}" in desk.read("desk")
        assert "Time is called" not in text(press(desk, "start_clock"))
        players = desk.phone.get(reverse("seating:match", args=[match.id])).text
        assert 'role="timer"' in players
        assert "Time is called" not in players
        assert "Time is called" in text(press(desk, "call_time"))
    assert "Start the clock" not in desk.read("desk")
    assert type_sheet(desk, match, (12, 10), (9, 13), (5, 17)).status_code == 200
    assert evening.fresh(match).winners == (1,)


def test_only_the_last_games_call_is_taken_back(called):
    evening, desk, match = called(clock_each_game=True)
    press(desk, "start_clock")
    press(desk, "call_time")
    assert "Call time" in text(press(desk, "take_back_time"))
    assert [evening.fresh(match).is_timed(leg) for leg in (1, 2)] == [True, False]


def test_the_countdown_gives_way_to_a_call_of_time_until_that_is_taken_back(called):
    evening, desk, match = called()
    screen = reverse("hall:screen", args=[evening.id])
    addresses = [desk.url("desk"), screen, reverse("seating:match", args=[match.id])]

    def counting():
        return ["data-countdown" in desk.phone.get(one, follow=True).text for one in addresses]

    assert not any(counting())
    assert "Last hand" in desk.phone.get(screen).text
    press(desk, "take_back_time")
    assert all(counting())


def test_a_match_that_sits_down_after_the_call_is_not_told_it_is_the_last_hand(evening_of):
    evening, desk = evening_of(8, Format.KNOCKOUT, tables=3, minutes=30)
    first, *_ = evening.draw()
    press(desk, "start_clock")
    press(desk, "call_time")
    assert "each table finishes the hand in play" in desk.read("desk")
    evening.score(first, 12, 9)
    assert "Last hand at tables 2, 3" in desk.read("desk")
