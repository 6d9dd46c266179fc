"""A table in a tournament is told and offered only what holds for it."""

from dataclasses import replace

import pytest

from games.reports.games.game_view import GameView
from games.store import typed_results
from games.store.access import keys
from games.store.access.roles import Role
from scoring.rules import HouseRules
from scoring.tournament import results
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format
from tests.games.store.tournaments.evening import ORGANISER, REFEREE, Evening
from tests.scoring.notation import claim, correct, hand, napoletana, trick

pytestmark = pytest.mark.django_db


def state(evening, match, role=Role.TABLE):
    return GameView(evening.game(match), role).state()


def test_what_the_desk_typed_or_cleared_is_not_the_tables_to_undo():
    evening = Evening()
    match = evening.draw()[0]
    evening.score(match, 21, 15)
    assert state(evening, match)["undo"] is None
    typed_results.clear_score(match.id, 1, ORGANISER)
    assert state(evening, match)["undo"] is None
    assert state(evening, match, Role.REFEREE)["undo"]["entry"] == 2
    evening.record(match, hand(7, 4))
    assert state(evening, match)["undo"]["entry"] == 3


def test_the_phone_names_the_round_as_the_desk_does():
    evening = Evening(4, Format.KNOCKOUT)
    assert state(evening, evening.draw()[0])["tournament"]["round_name"] == "Semi-finals"


@pytest.mark.parametrize(("first_lead", "dealers"), [("after_dealer", 1), ("four_of_coins", 0)])
def test_no_dealer_is_named_before_the_four_of_coins_is_found(client, first_lead, dealers):
    evening = Evening(match=MatchPlan((Leg(replace(HouseRules(), first_lead=first_lead)),)))
    match = evening.draw()[0]
    client.cookies[keys.COOKIE] = keys.mint(match.id, Role.TABLE)
    assert client.get(f"/matches/{match.id}").text.count(">deals<") == dealers


def test_a_hand_that_a_referee_recorded_is_not_the_tables_to_undo():
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, hand(7, 4))
    evening.record(match, hand(5, 6), holder=REFEREE)
    assert state(evening, match)["undo"] is None
    assert state(evening, match, Role.REFEREE)["undo"]["entry"] == 2


def test_a_tables_own_hand_after_a_referees_is_its_to_undo():
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, hand(5, 6), holder=REFEREE)
    evening.record(match, hand(7, 4))
    assert state(evening, match)["undo"]["entry"] == 2


@pytest.mark.parametrize(
    ("entries", "is_refused"),
    [
        ([hand(7, 4), claim(0, 0, 0)], True),
        ([hand(7, 4), {"type": "protest", "seat": 1}], True),
        ([trick("3D 4C 5D 6D"), trick("2D 4D 7D JD")], True),
        ([napoletana(0, "C"), correct({1: None})], True),
        ([{"type": "protest", "seat": 1}, hand(7, 4)], False),
        ([hand(7, 4), correct({1: hand(6, 5)})], False),
        ([hand(11, 0), hand(10, 1)], False),
    ],
)
def test_the_table_is_told_whether_its_undo_would_be_refused(entries, is_refused):
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, *entries)
    assert state(evening, match)["undo"]["is_refused"] is is_refused
    assert state(evening, match, Role.REFEREE)["undo"]["is_refused"] is False


def test_the_last_hand_of_a_confirmed_result_is_not_the_tables_to_undo():
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, hand(11, 0), hand(10, 1))
    evening.do(results.confirm, match.id)
    assert state(evening, match)["undo"]["is_refused"] is True
