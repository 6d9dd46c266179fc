"""A whole match's paper result, typed on one page."""

import pytest

from games.pages.desk.desk import Desk
from games.pages.desk.matches.change_log import changed_results
from games.words import terms
from scoring.tournament.match_plan import MatchPlan
from tests.games.pages.desk.buttons import button
from tests.games.pages.desk.pages import text
from tests.games.pages.desk.sets import BRISCOLA, IN_SETS, TWO_SETS_TO_NONE, type_in
from tests.games.pages.hall.pages import called
from tests.scoring.tournament.club import TO_21


@pytest.fixture
def table(evening_of):
    evening, desk = evening_of(2, match=IN_SETS)
    return evening, desk, evening.draw()[0]


def test_a_match_in_sets_is_saved_with_one_press(table):
    evening, desk, match = table
    assert "Sets 2–0" in text(type_in(desk, match, TWO_SETS_TO_NONE))
    end = evening.fresh(match)
    assert (end.winners, terms.score(end), end.set_scores) == ((0,), "2–0", ((2, 0), (2, 1)))
    assert "Change the result: Set 2, game 3" in desk.read("match", match.id)


@pytest.mark.parametrize(
    ("slip", "says"),
    [
        ({3: (21, 5)}, "Set 1, game 3: The games before it leave no need for it."),
        ({7: (41, 5)}, "Set 3, game 1: The games before it leave no need for it."),
        ({4: ("", "")}, "Set 2, game 1: Its result is missing"),
        ({6: (21, "")}, "Set 2, game 3: Type every side's score."),
    ],
)
def test_a_slip_in_any_game_saves_nothing_and_keeps_what_was_typed(table, slip, says):
    evening, desk, match = table
    answer = type_in(desk, match, TWO_SETS_TO_NONE | slip)
    assert says in text(answer)
    assert button(answer, do="whole").fields["leg1-side1"] == "30"
    assert not evening.fresh(match).has_begun
    assert evening.game(match).game.version == 0


def test_odd_scores_are_asked_about_together_and_a_second_slip_is_asked_about_again(table):
    evening, desk, match = table
    odd = TWO_SETS_TO_NONE | {1: (14, 3), 6: (210, 12)}
    asked = type_in(desk, match, odd)
    assert "Set 1, game 1: Is 14–3 right?" in text(asked)
    assert "Set 2, game 3: Is 210–12 right?" in text(asked)
    sure = asked.context["whole"].unconfirmed
    assert "Is 15–3 right?" in text(type_in(desk, match, odd | {1: (15, 3)}, sure=sure))
    assert not evening.fresh(match).has_begun
    type_in(desk, match, odd, sure=sure)
    assert evening.fresh(match).is_finished


def test_the_rest_of_a_match_takes_a_reason_to_replace_a_game_on_a_phone(table):
    evening, desk, match = table
    type_in(desk, match, {1: (41, 30), 2: 0})
    evening.record(match, {"type": "hand", "points": [7, 4]}, leg=4)
    assert "Say why" in text(type_in(desk, match, {4: (41, 9), 5: 0}))
    type_in(desk, match, {4: (41, 9), 5: 0}, reason="The battery died")
    assert evening.fresh(match).winners == (0,)


@pytest.mark.parametrize(("typed", "score"), [(1, "0–1"), ((2, 4), "2–4")])
def test_a_match_of_only_briscola_takes_its_score_or_its_winner(evening_of, typed, score):
    evening, desk = evening_of(2, match=MatchPlan((BRISCOLA,)))
    [match] = evening.draw()
    type_in(desk, match, {1: typed})
    assert terms.score(evening.fresh(match)) == score


def test_the_tile_ticks_a_leg_that_has_only_a_winner(evening_of):
    evening, desk = evening_of(2, match=MatchPlan((TO_21, BRISCOLA, TO_21)))
    [match] = evening.draw()
    type_in(desk, match, {1: (21, 15), 2: 1})
    tile = desk.get("match", match.id).context["tile"]
    assert tile.scores == [("21", "–"), ("15", "✓")]


def test_a_cleared_match_shows_no_score(evening_of):
    evening, desk = evening_of(2)
    [match] = evening.draw()
    evening.score(match, 21, 3)
    desk.post("match", match.id, do="clear1")
    tile = desk.get("match", match.id).context["tile"]
    assert (tile.status, tile.scores) == ("Not begun", [(), ()])


def test_the_receipt_for_an_unfinished_set_gives_its_games(table):
    _evening, desk, match = table
    assert "0–0 · Games by set: 1–0" in text(type_in(desk, match, {1: (41, 25)}))


def test_results_beyond_a_reopened_set_are_shown_as_kept_until_they_count_again(table):
    evening, desk, match = table
    type_in(desk, match, {1: (41, 25), 2: 0, 4: (41, 25), 5: 0})
    evening.score(match, 25, 41, leg=1, reason="The sides were swapped.")
    page = desk.read("match", match.id)
    assert f"Set 2, game 1: 41–25; Set 2, game 2: Won by {called(match.sides[0])}." in page
    assert "41–25, 1–0" not in page
    type_in(desk, match, {3: (21, 12)})
    assert evening.fresh(match).set_scores == ((2, 1), (2, 0))
    assert "are kept" not in desk.read("match", match.id)


def test_games_that_are_changed_with_one_press_are_one_changed_result(table):
    evening, desk, match = table
    evening.record(match, {"type": "hand", "points": [7, 4]})
    type_in(desk, match, {1: (41, 25), 2: 0, 4: (41, 9)}, reason="The battery died")
    evening.score(match, 41, 19, leg=4, reason="Misread")
    desk.post("match", match.id, do="clear_all")
    won = f"Won by {called(match.sides[0])}"
    assert [(row.before, row.after) for row in changed_results(Desk.of(evening.id))] == [
        (f"41–25, {won}, 41–19", "No result yet"),
        (f"41–25, {won}, 41–9", f"41–25, {won}, 41–19"),
        ("No result yet", f"41–25, {won}, 41–9"),
    ]
