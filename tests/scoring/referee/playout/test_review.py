"""A recorded hand, reviewed from its last trick back."""

import random
from itertools import islice

import pytest

from scoring.cards import OF_SUIT, thirds_in
from scoring.parsing import read_entry
from scoring.referee.playout.budget import Budget, OverBudget
from scoring.referee.playout.review import can_review, review, terms_of
from scoring.referee.playout.solver import Solver
from tests.scoring.dealing import Deal
from tests.scoring.notation import play
from tests.scoring.referee.playout.plain import minimax


def recorded(seed, seats=4, cheating=0.0, **rules):
    deal = Deal(random.Random(seed), seats, cheating=cheating, signalling=0)
    played = play(seats=seats, **rules).play.hand
    for number, entry in enumerate(deal.entries(declarations=False), 1):
        played = played.after_trick(number, read_entry(entry, played.table))
    return played


def last_tricks(played, count):
    return list(islice(review(played, Solver(terms_of(played))), count))


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
@pytest.mark.parametrize("seed", range(3))
def test_figures_and_slips_agree_with_minimax(seats, seed):
    played = recorded(seed, seats)
    side_of = played.table.side_of
    for reviewed in last_tricks(played, 3):
        now, lost = reviewed.position, []
        for side, figure in enumerate(reviewed.before):
            earlier = played.tricks[: reviewed.number - 1]
            won = sum(thirds_in(each.taken) for each in earlier if side_of[each.winner] == side)
            assert figure == won + minimax(now, side)
        for seat, card in played.tricks[reviewed.number - 1].plays():
            side = side_of[seat]
            steps = {each: now.play(each) for each in now.legal_cards}
            values = {
                each: won[side] + minimax(after, side) for each, (after, won) in steps.items()
            }
            if values[card] < (best := max(values.values())):
                lost.append((seat, card, best - values[card]))
                assert values[reviewed.slips[len(lost) - 1].better] == best
            now = steps[card][0]
        assert [(slip.seat, slip.card, slip.thirds) for slip in reviewed.slips] == lost


def test_slips_account_for_every_change_between_two_sides():
    played = recorded(1)
    reviewed = last_tricks(played, 6)
    assert [each.number for each in reviewed] == [10, 9, 8, 7, 6, 5]
    assert [each.after for each in reviewed[1:]] == [each.before for each in reviewed[:-1]]
    assert any(each.slips for each in reviewed)
    for each in reviewed:
        gained = sum(slip.thirds if slip.seat % 2 else -slip.thirds for slip in each.slips)
        assert each.after[0] - each.before[0] == gained


@pytest.mark.parametrize("seed", range(4))
def test_the_last_trick_takes_the_odd_card(seed):
    assert sum(last_tricks(recorded(seed, seats=3), 1)[0].after) == 35


def test_two_players_are_reviewed_from_where_the_stock_is_empty():
    assert [each.number for each in last_tricks(recorded(1, seats=2), 20)] == [*range(20, 10, -1)]


def test_a_revoke_is_no_slip():
    played, revokes = recorded(2, cheating=1), 0
    for reviewed in last_tricks(played, 5):
        trick = played.tricks[reviewed.number - 1]
        for seat, card in trick.plays():
            held = reviewed.position.hands[seat]
            if card.suit != trick.cards[0].suit and held & OF_SUIT[trick.cards[0].suit]:
                revokes += 1
                assert card not in [slip.card for slip in reviewed.slips]
    assert revokes


def test_the_tricks_reviewed_stand_when_the_budget_ends():
    played, reviewed = recorded(1), []
    with pytest.raises(OverBudget):
        reviewed.extend(review(played, Solver(terms_of(played), Budget(nodes=300))))
    assert 2 < len(reviewed) < 10
    assert reviewed == last_tricks(played, len(reviewed))


def test_only_a_hand_with_every_trick_and_played_to_win_is_reviewed():
    deal = Deal(random.Random(1), signalling=0)
    assert can_review(recorded(1))
    assert not can_review(recorded(1, preset="ciapano"))
    still_open = play(*(deal.trick() for _ in range(9))).play.hand
    with pytest.raises(ValueError, match="cannot be reviewed"):
        last_tricks(still_open, 1)
