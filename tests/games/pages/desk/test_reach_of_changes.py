"""A change for one entrant leaves the others' matches and days alone, or lists them first."""

from datetime import date, time, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.reports.tournaments import days
from scoring.tournament import entrants, tables
from scoring.tournament.lineup import players_of
from scoring.tournament.plan import Format, Session
from tests.games.pages.desk.buttons import button, buttons, press
from tests.games.pages.desk.pages import FormValues, pairs, text

WEEK = timedelta(weeks=1)


@pytest.fixture
def league(evening_of):
    def make(size=4, starts_in=WEEK, **plan):
        first_day = timezone.localdate() + starts_in
        evening, desk = evening_of(size, Format.ROUND_ROBIN, first_day=first_day, **plan)
        evening.draw()
        return evening, desk

    return make


def fixtures(evening):
    return {match.id: (match.sides, match.pairing.day) for match in evening.now.matches.values()}


def draw_and_publish(desk):
    press(desk, "draw")
    return press(desk, "publish", "draw")


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("leaver", ["late", "founder"])
def test_a_pair_that_leaves_a_league_unplayed_takes_only_its_own_fixtures(league, size, leaver):
    evening, desk = league(size)
    leaver = size + 1 if leaver == "late" else 1
    played = next(one for one in evening.now.unfinished if leaver not in one.pairing.entrants)
    evening.score(played, 21, 3)
    evening.enter()
    draw_and_publish(desk)
    evening.do(tables.reschedule, evening.now.unfinished[-1].id, timezone.localdate() + 20 * WEEK)
    others = {key: one for key, one in fixtures(evening).items() if (leaver,) not in one[0]}
    press(desk, "leave", "entrant", leaver, leaving="new_draw")
    assert fixtures(evening) == others
    for page in ("tournament", "standings"):
        assert desk.phone.get(reverse(f"hall:{page}", args=[desk.id])).status_code == 200
    evening.play()
    press(desk, "finish")
    assert len(evening.now.places) == size


def test_a_new_draw_first_lists_the_other_matches_that_it_cancels(evening_of):
    evening, desk = evening_of(4)
    own, other = evening.draw()
    page = desk.read("entrant", own.pairing.entrants[0])
    assert " – ".join(map(desk.name, other.pairing.entrants)) + ": cancelled" in page


def test_once_the_clock_runs_a_draw_is_being_played_although_nothing_is_typed(evening_of):
    evening, desk = evening_of(4, minutes=40)
    evening.draw()
    press(desk, "start_clock")
    assert 'value="new_draw"' not in desk.get("entrant", 1).text
    assert "Play has begun in this draw" in text(press(desk, "withdraw", "more"))


def test_moving_to_a_table_in_use_first_names_the_match_that_must_move(evening_of):
    evening, desk = evening_of(4)
    first, _ = evening.draw()
    asked = press(desk, "move", "match", first.id, table=2)
    assert "moves to table 1" in text(asked)
    assert evening.fresh(first).table == 1
    address, fields = button(asked, do="move")
    desk.phone.post(address, fields | {"sure": asked.context["move"].unconfirmed})
    assert evening.fresh(first).table == 2


def test_bringing_back_the_leader_does_not_change_the_final_unasked(evening_of):
    evening, desk = evening_of(4, rounds=1, qualifiers=2)
    first, second = evening.draw()
    evening.score(first, 21, 0)
    evening.score(second, 21, 15)
    (leader,) = first.sides[0]
    evening.do(entrants.withdraw, leader)
    [final] = evening.draw()
    assert "the desk will ask" in desk.read("entrant", leader)
    press(desk, "check_in", "entrant", leader)
    assert evening.fresh(final).sides == final.sides
    assert "Decide who plays" in desk.read("desk")
    press(desk, "doubt", "match", final.id, answer="replay")
    assert leader in evening.now.rounds[-1].entrants


def test_a_final_that_may_be_under_way_on_paper_is_not_replaced_unasked(evening_of):
    evening, desk = evening_of(4, Format.KNOCKOUT)
    semi, _ = evening.draw()
    evening.play()
    [final] = evening.draw()
    desk.score(semi, 15, 21, reason="Misread")
    assert evening.fresh(final).sides == final.sides
    assert "may be playing on paper" in desk.read("match", final.id)


@pytest.mark.parametrize("weeks_ago", [0, 1, 2, 9])
def test_a_latecomer_moves_no_fixture_into_the_past_nor_one_that_was_due(league, weeks_ago):
    evening, desk = league(starts_in=-weeks_ago * WEEK - timedelta(days=1))
    today, before = timezone.localdate(), fixtures(evening)
    evening.enter()
    draw_and_publish(desk)
    for key, (_, day) in fixtures(evening).items():
        was_due = key in before and before[key][1] < today
        assert day == before[key][1] if was_due else day >= today


def test_the_draft_for_a_latecomer_lists_each_fixture_that_changes_day(league):
    evening, desk = league()
    before = fixtures(evening)
    evening.enter()
    draft = text(press(desk, "draw"))
    press(desk, "publish", "draw")
    moved = [key for key in before if before[key] != fixtures(evening)[key]]
    assert draft.count(": moves to ") == len(moved) > 0


def test_other_games_spare_a_fixture_whose_sheet_may_be_waiting_to_be_typed(league):
    evening, desk = league(starts_in=-timedelta(days=1))
    desk.set_up(**{"rules-target": 41})
    targets = {(match.round, match.plan.leg(1).target) for match in evening.now.unfinished}
    assert targets == {(1, 21), (2, 41), (3, 41)}


def test_a_team_added_on_a_groups_day_is_drawn_into_a_group_that_is_still_to_play(evening_of):
    today = timezone.localdate()
    schedule = (Session(today - WEEK, group=0), Session(today, group=1))
    evening, desk = evening_of(6, Format.GROUPS, group_size=3, qualifiers=1, schedule=schedule)
    evening.draw()
    second = evening.now.groups[1]
    evening.play(but=[one for one in evening.now.unfinished if one.pairing.entrants[0] in second])
    evening.enter()
    draw_and_publish(desk)
    played_on = [days.session_of(evening.now, one).day for one in evening.now.matches_of(7)]
    assert played_on == [today] * 3


@pytest.fixture
def between_evenings(evening_of):
    evening, desk = evening_of(4, rounds=2, rounds_an_evening=1, qualifiers=2)
    evening.enter(present=False)
    first, second = evening.draw()
    evening.score(first, 21, 0)
    evening.score(second, 21, 15)
    return evening, desk


def test_those_checked_in_or_entered_before_the_roll_is_called_are_here(between_evenings):
    evening, desk = between_evenings
    desk.post("entrants", do="check_in", entrant=5, present="true")
    desk.post("entrants", do="check_in", entrant=1)
    desk.post("entrants", do="check_in", entrant=1, present="true")
    desk.enter("Carla Bo - Dino Re")
    evening.do(entrants.seed, 3, 1)
    press(desk, "roll")
    assert sorted(evening.now.present) == [1, 5, 6]


@pytest.mark.parametrize("answer", ["with", "without"])
def test_leaders_who_missed_the_last_evening_are_named_before_the_final(between_evenings, answer):
    evening, desk = between_evenings
    (leader,) = evening.now.match_at(1).sides[0]
    press(desk, "roll")
    for entrant in (evening.now.match_at(1).sides[1][0], 5):
        evening.do(entrants.check_in, entrant)
    evening.score(evening.draw()[0], 21, 19)
    assert desk.name(leader) in text(desk.get("desk")).partition("Results in")[2][:300]
    assert desk.post("desk", do="draw", round=3).status_code == 422
    desk.phone.post(*button(desk.get("desk"), away=answer))
    assert (leader in evening.now.draft[0].entrants) == (answer == "with")


def test_a_leagues_time_holds_for_every_round_and_moves_with_its_days(organiser):
    organiser.set_up(format="league", day="2031-03-07", day0="2031-03-07", at0="20:30")
    organiser.enter("Anna Bo - Ugo Re\nElsa Riva - Dino Sala\nIda Neri - Leo Conti")
    organiser.draw()
    changed = FormValues(organiser.get("settings"), "hours").values | {"day": "2031-03-14"}
    advice = organiser.phone.post(
        organiser.url("settings"), changed, headers={"HX-Request": "true"}
    )
    assert "3 fixtures move to other days" in text(advice)
    assert organiser.set_up(day="2031-03-14").status_code == 200
    now = organiser.now
    sessions = [days.session_of(now, match) for match in now.unfinished]
    assert [(one.day, one.at) for one in sessions] == [
        (date(2031, 3, day), time(20, 30)) for day in (14, 21, 28)
    ]
    assert "20:30" in organiser.read("match", now.unfinished[-1].id)


@pytest.mark.parametrize("day", ["0027-01-08", "2207-01-08"])
def test_a_fixture_is_not_given_a_mistyped_year(league, day):
    evening, desk = league()
    match = evening.now.unfinished[0]
    assert "“Year” must be between" in text(press(desk, "reschedule", "match", match.id, day=day))
    assert evening.fresh(match) == match


def test_a_tournament_is_not_given_a_mistyped_year(organiser):
    assert organiser.set_up(day="0027-01-08").status_code == 422


@pytest.mark.parametrize("format", [Format.ROUND_ROBIN, Format.KNOCKOUT])
def test_a_last_round_that_holds_only_a_bye_needs_no_draw(evening_of, format):
    evening, desk = evening_of(3, format)
    if format is Format.ROUND_ROBIN:
        evening.draw()
        evening.play()
    evening.draw()
    last = evening.now.rounds[-1]
    evening.do(entrants.withdraw, min(last.resting or last.byes))
    evening.play()
    assert "draw" not in [one.fields.get("do") for one in buttons(desk.get("desk"))]
    press(desk, "finish")
    assert evening.now.is_finished
    assert evening.now.rounds[-1].byes


def test_a_round_of_byes_in_the_middle_comes_with_the_next_draw(evening_of):
    evening, desk = evening_of(3, Format.ROUND_ROBIN, double=True)
    evening.draw()
    evening.play()
    evening.do(entrants.withdraw, evening.now.rounds[0].resting[0])
    assert "Draw round 4" in desk.read("desk")
    draw_and_publish(desk)
    assert [len(round.contests) for round in evening.now.rounds] == [1, 0, 0, 1]


def test_before_the_roll_last_evenings_teams_are_offered_for_checking_in(between_evenings):
    evening, desk = between_evenings
    assert "Checked in: 0 of 5" in desk.read("entrants")
    desk.phone.post(*button(desk.get("entrants"), entrant="2", present=True))
    press(desk, "roll")
    assert evening.now.present == [2]


def test_a_sheet_typed_after_a_substitute_was_named_keeps_those_who_played(evening_of):
    evening, desk = evening_of(4)
    evening.draw()
    [match], first = evening.now.matches_of(1), evening.now.entrants[1].players
    typed = {"leaves": first[0], "joins": "Ugo Sala", "after_the_match": "on"}
    press(desk, "substitute", "entrant", 1, **typed)
    evening.play()
    assert set(first) < set(evening.game(match).players)
    assert players_of(evening.now, evening.fresh(match), 1) == first
    evening.draw()
    assert first[0] not in evening.game(evening.now.matches_of(1)[-1]).players


def test_a_leagues_late_final_is_not_in_the_past_even_with_other_finalists(league):
    evening, desk = league(3, starts_in=-9 * WEEK, qualifiers=2)
    evening.play()
    draw_and_publish(desk)
    [final] = evening.now.unfinished
    finalist = final.pairing.entrants[0]
    won = next(one for one in evening.now.matches_of(finalist) if one.sides[0] == (finalist,))
    evening.score(won, 0, 40, reason="Misread")
    press(desk, "doubt", "match", final.id, answer="replay")
    [replayed] = evening.now.unfinished
    assert replayed.id != final.id
    assert replayed.pairing.day == final.pairing.day >= timezone.localdate()


def test_a_pasted_list_of_who_is_here_checks_in_last_evenings_teams(evening_of):
    evening, desk = evening_of(0, rounds=2, rounds_an_evening=1)
    desk.enter(pairs(4))
    evening.draw()
    evening.play()
    preview = desk.preview(pairs(2))
    desk.phone.post(*button(preview, do="enter"))
    press(desk, "roll")
    assert sorted(evening.now.present) == [1, 2]
