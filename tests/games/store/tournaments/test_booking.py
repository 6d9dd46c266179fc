"""A game's entries reach its tournament, within what a table may do."""

import pytest

from games.reports.games import tournament_state
from games.reports.tournaments import history
from games.store import recording, typed_results
from games.store.people.models import Person
from games.store.tournaments import legs
from scoring.refusal import Refusal
from scoring.tournament import clock, draws, entrants, results, reversals
from scoring.tournament.match import Status
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format
from scoring.tournament.result import How
from scoring.tournament.standings import standings
from tests.games.store.tournaments.evening import ORGANISER, REFEREE, TABLE, Evening
from tests.scoring.tournament.club import BRISCOLA, CIAPANO, TO_21, TO_41

pytestmark = pytest.mark.django_db

HAND = {"type": "hand", "points": [8, 3]}
WON = [HAND] * 3
PROTEST = {"type": "protest", "seat": 1}
STANDS = {"type": "ruling", "action": "stands", "reason": "The count was right"}
AWARD = {"type": "ruling", "action": "award", "side": 1, "reason": "Signals by hand"}
POINTS = {"type": "ruling", "action": "points", "side": 0, "points": 2, "reason": "Penalty"}
FORFEIT = {"type": "ruling", "action": "forfeit_hand", "side": 1, "reason": "Revoke"}
MIXED = MatchPlan((TO_41, BRISCOLA, TO_21), best_of=True)


def undo(number):
    return {"type": "correction", "changes": [{"entry": number, "with": None}]}


@pytest.fixture
def evening():
    return Evening()


@pytest.fixture
def match(evening):
    return evening.draw()[0]


def booked(evening, match):
    (result,) = evening.fresh(match).results
    return result.how, result.points


def test_a_match_begins_with_its_first_entry_ends_with_its_game_and_reopens_on_undo(evening, match):
    statuses = [evening.fresh(match).status]
    for entry in (*WON, undo(3)):
        evening.record(match, entry)
        statuses.append(evening.fresh(match).status)
    assert statuses == ["not_begun", "playing", "playing", "finished", "playing"]


@pytest.mark.parametrize(
    ("ending", "how", "points"),
    [
        (HAND, How.PLAYED, (24, 9)),
        ({"type": "claim", "seat": 0, "pile": {"aces": 4, "others": 4}}, How.CLAIM, (21, 6)),
        ({"type": "claim", "seat": 0, "pile": {"aces": 4, "others": 2}}, How.WRONG_CLAIM, (20, 21)),
        (AWARD, How.AWARD, (16, 21)),
        ({"type": "result", "points": [22, 17]}, How.PAPER, (22, 17)),
    ],
)
def test_each_way_to_end_a_game_is_booked_as_the_docs_say(evening, match, ending, how, points):
    evening.record(match, HAND, HAND, ending, holder=REFEREE)
    assert booked(evening, match) == (how, points)


def test_a_protested_result_is_disputed_and_counts_only_after_a_ruling(evening, match):
    evening.record(match, *WON, PROTEST)
    assert evening.fresh(match).status is Status.DISPUTED
    assert standings(evening.now)[0][0].points == 0
    evening.record(match, STANDS, holder=REFEREE)
    assert standings(evening.now)[0][0].points == 2


def test_a_confirmed_result_can_be_protested_but_changed_only_by_a_referee(evening, match):
    evening.record(match, *WON)
    evening.do(results.confirm, match.id)
    with pytest.raises(Objection, match="result_confirmed"):
        evening.record(match, undo(3))
    evening.record(match, PROTEST)
    evening.record(match, STANDS, AWARD, holder=REFEREE)
    assert (evening.fresh(match).winners, evening.fresh(match).confirmed) == ((1,), False)


def test_after_the_next_draw_only_a_referee_can_write_in_a_finished_match(evening, match):
    evening.play()
    evening.draw()
    with pytest.raises(Objection, match="match_closed"):
        evening.record(match, PROTEST)
    evening.record(match, PROTEST, holder=REFEREE)
    assert evening.fresh(match).status is Status.DISPUTED


def test_a_table_cannot_undo_the_desks_result_or_play_on_after_a_forfeit(evening):
    typed, forfeited = evening.draw()
    evening.score(typed, 21, 15)
    game = evening.game(forfeited)
    evening.do(results.forfeit, forfeited.id, [0])
    with pytest.raises(Objection, match="referees_entry"):
        evening.record(typed, undo(1))
    with pytest.raises(Objection, match="match_decided"):
        recording.record(game.id, HAND, client_id="late", after=0, holder=TABLE)


def test_nothing_lands_in_the_game_of_a_withdrawn_draw(evening, match):
    old = evening.game(match)
    evening.do(draws.withdraw, 1)
    new = evening.game(evening.draw()[0])
    with pytest.raises(Objection, match="game_replaced"):
        recording.record(old.id, HAND, client_id="late", after=0, holder=REFEREE)
    assert tournament_state.describe(old).keys() == tournament_state.describe(new).keys()
    assert tournament_state.describe(old)["replaced"]


def test_the_record_keeps_both_values_with_who_and_why(evening, match):
    evening.play()
    evening.draw()
    evening.score(match, 15, 21, reason="The columns were swapped")
    (change,) = history.changes(evening.id)
    assert (change.before[0].points, change.after[0].points) == ((21, 15), (15, 21))
    assert (change.actor, change.reason) == (ORGANISER.actor, "The columns were swapped")


def test_the_true_winner_gets_a_game_of_its_own_in_the_final():
    evening = Evening(4, Format.KNOCKOUT)
    semi_final, _ = evening.draw()
    evening.play()
    (drawn,) = evening.draw()
    evening.score(semi_final, 15, 21)
    evening.do(reversals.replay_match, drawn.id)
    (final,) = evening.now.unfinished
    assert set(evening.game(semi_final).players[1::2]) < set(evening.game(final).players)


def test_earlier_scorecards_keep_the_first_player_and_later_ones_show_the_second():
    evening = Evening(2)
    (first,) = evening.draw()
    evening.play()
    (second,) = evening.draw()
    leaves, joins = evening.now.entrants[1].players[0], Person.objects.create(name="Carla Gallo").pk
    evening.do(entrants.substitute, 1, leaves, joins)
    earlier, later = (set(evening.game(match).players) for match in (first, second))
    assert (earlier - later, later - earlier) == ({leaves}, {joins})


def test_a_paper_score_is_one_entry_of_the_game_however_often_it_is_sent(evening, match):
    for _ in range(2):
        evening.score(match, 21, 15)
    assert evening.game(match).game.version == 1
    assert booked(evening, match) == (How.PAPER, (21, 15))


@pytest.mark.parametrize(
    "recorded",
    [
        [HAND],
        WON,
        [*WON, POINTS],
        [*WON, POINTS, undo(4)],
        [*WON, PROTEST, AWARD, POINTS],
        [*WON, undo(3), HAND],
        [HAND, AWARD],
        [HAND, HAND, FORFEIT],
        [HAND, {"type": "result", "points": [21, 3]}, POINTS, AWARD],
    ],
)
def test_the_desks_score_stands_over_whatever_was_recorded(evening, match, recorded):
    evening.record(match, *recorded, holder=REFEREE)
    for points in ((21, 19), (12, 23)):
        evening.score(match, *points)
        assert booked(evening, match) == (How.PAPER, points)
        assert evening.fresh(match).is_finished


def test_the_desks_score_does_not_close_a_protest(evening, match):
    evening.record(match, *WON, PROTEST)
    evening.score(match, 21, 19)
    assert booked(evening, match) == (How.PAPER, (21, 19))
    assert evening.fresh(match).status is Status.DISPUTED


def test_a_paper_score_for_the_wrong_sides_or_leg_is_refused(evening, match):
    with pytest.raises(Refusal):
        evening.score(match, 21)
    with pytest.raises(Objection, match="unknown_leg"):
        evening.score(match, 21, 15, leg=2)


def test_each_leg_gets_its_game_with_its_own_rules_and_dealer():
    evening = Evening(2, match=MIXED)
    (match,) = evening.draw()
    evening.score(match, 41, 30)
    typed_results.name_winner(match.id, 2, 1, TABLE)
    first, third = evening.game(match, 1), evening.game(match, 3)
    tables = [stored.game.table for stored in (first, third)]
    assert [(table.rules.target, table.dealer) for table in tables] == [(41, 3), (21, 1)]
    assert legs.open_game(evening.now, evening.fresh(match)) == third.id
    evening.do(clock.call_time)
    assert [tournament_state.describe(game)["time_called"] for game in (first, third)] == [
        False,
        True,
    ]


def test_a_table_mends_its_own_briscola_winner_but_not_the_referees():
    evening = Evening(2, match=MatchPlan((BRISCOLA,)))
    (match,) = evening.draw()
    for side, holder in ((0, TABLE), (1, TABLE), (0, REFEREE)):
        typed_results.name_winner(match.id, 1, side, holder)
    with pytest.raises(Objection, match="referees_entry"):
        typed_results.name_winner(match.id, 1, 1, TABLE)
    assert evening.fresh(match).winners == (0,)


def test_ciapano_is_played_at_tables_of_three_to_five_and_the_lowest_wins():
    evening = Evening(7, Format.INDIVIDUAL, MatchPlan((CIAPANO,)))
    four, three = evening.draw()
    evening.record(three, *[{"type": "hand", "points": [8, 1, 2]}] * 4)
    assert evening.game(four).game.table.sides == ((0,), (1,), (2,), (3,))
    assert evening.fresh(three).winners == (1,)
