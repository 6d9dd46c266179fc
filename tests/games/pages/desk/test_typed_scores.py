"""A typed score that play does not end on, and one typed at the wrong table."""

import pytest

from games.reports.audit import tournaments
from scoring.tournament.match import Status
from scoring.tournament.result import How
from tests.games.pages.desk.pages import pairs, text
from tests.games.store.tournaments.evening import REFEREE

HAND = {"type": "hand", "points": [7, 4]}


@pytest.mark.parametrize(
    ("points", "question"),
    [
        ((211, 15), "Is 211–15 right? That is too far past 21."),
        ((2, 15), "Is 2–15 right? Nobody has reached 21, and time was not called."),
        ((0, 0), "Is 0–0 right? Nobody has reached 21"),
        ((21, 21), "Is 21–21 right? The sides are level"),
    ],
)
def test_a_score_that_play_does_not_end_on_is_asked_about_first(evening_of, points, question):
    _, organiser = evening_of(2)
    [match] = organiser.draw()
    asked = organiser.score(match, *points)
    assert question in text(asked)
    assert f'name="side0" value="{points[0]}"' in asked.text
    assert not organiser.now.match(match.id).has_begun
    organiser.score(match, *points, sure="{}–{}".format(*points))
    assert organiser.now.match(match.id).results[0].counts == points


def test_the_answer_holds_only_for_the_score_that_was_asked_about(evening_of):
    _, organiser = evening_of(2)
    [match] = organiser.draw()
    assert "Is 21–155 right?" in text(organiser.score(match, 21, 155, sure="211–15"))


def test_once_time_is_called_a_score_short_of_the_target_is_not_asked_about(evening_of):
    _, organiser = evening_of(2)
    [match] = organiser.draw()
    organiser.post("desk", do="call_time")
    organiser.score(match, 7, 15)
    assert organiser.now.match(match.id).winners == (1,)


def test_a_result_typed_at_the_wrong_table_is_cleared_in_one_step(evening_of):
    evening, organiser = evening_of(4)
    match, _ = organiser.draw()
    organiser.score(match, 21, 15)
    assert "Clear the result" in organiser.read("match", match.id)

    desk = text(organiser.post("match", match.id, do="clear1"))

    assert desk.count("Not begun") == 2
    assert "Was 21–15, now No result yet" in organiser.read("more")
    assert tournaments.faults(evening.id) == []
    evening.record(match, HAND, HAND, HAND)
    assert organiser.now.match(match.id).results[0].counts == (21, 12)


def test_a_match_that_was_sent_to_the_wrongly_freed_table_waits_again(evening_of):
    _, organiser = evening_of(4, tables=1)
    match, waiting = organiser.draw()
    organiser.score(match, 21, 15)
    assert organiser.now.match_at(1).id == waiting.id
    organiser.post("match", match.id, do="clear1")
    assert organiser.now.match_at(1).id == match.id
    assert organiser.now.match(waiting.id).status is Status.QUEUED


def test_after_clearing_the_right_result_needs_no_reason(evening_of):
    _, organiser = evening_of(2)
    [match] = organiser.draw()
    organiser.score(match, 21, 15)
    organiser.post("match", match.id, do="clear1")
    organiser.score(match, 9, 21)
    assert organiser.now.match(match.id).winners == (1,)


def test_clearing_gives_a_table_back_the_hands_that_it_had_played(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    evening.record(match, HAND)
    organiser.score(match, 21, 15, reason="On paper")
    organiser.post("match", match.id, do="clear1")
    assert organiser.now.match(match.id).status is Status.PLAYING
    assert evening.game(match).game.totals == (7, 4)


def test_clearing_brings_back_the_award_that_the_typed_result_had_overruled(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    award = {"type": "ruling", "action": "award", "side": 1, "reason": "Signals"}
    evening.record(match, HAND, award, holder=REFEREE)
    organiser.score(match, 21, 15, reason="On paper")
    organiser.post("match", match.id, do="clear1")
    [result] = organiser.now.match(match.id).results
    assert (result.how, result.winners) == (How.AWARD, (1,))
    assert "Clear the result" not in organiser.read("match", match.id)


def test_the_winner_of_another_game_is_cleared_too(organiser):
    organiser.set_up(shape="with_briscola")
    organiser.enter(pairs(2))
    [match] = organiser.draw()
    organiser.score(match, 41, 30)
    organiser.post("match", match.id, do="leg2", winner=0)
    organiser.post("match", match.id, do="clear2")
    assert organiser.now.match(match.id).open_leg == 2
