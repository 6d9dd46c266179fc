"""The fair score after a revoke, against plain minimax on made-up hands."""

from functools import cache
from itertools import count

import pytest

from scoring.referee.findings import Kind
from scoring.referee.playout.fair import revoke_to_repair
from scoring.referee.playout.parsing import read_position
from tests.games.pages.playout.hands import left_after, query, tricks
from tests.games.pages.referee.bench import Bench, link, words
from tests.scoring.notation import play
from tests.scoring.referee.playout.plain import minimax

pytestmark = pytest.mark.django_db


def at_best(played, revoke):
    """Each side's points, from the tricks before the revoke and minimax on the rest."""
    hand, number = play(*played).hands[0].hand, revoke.trick.number
    on_table = [card.code for card in revoke.trick.cards[: (revoke.seat - revoke.trick.leader) % 4]]
    held = [[each.card_of(seat).code for each in hand.tricks[number - 1 :]] for seat in range(4)]
    held = [[card for card in cards if card not in on_table] for cards in held]
    position = read_position({"hands": held, "leader": revoke.trick.leader, "trick": on_table})
    taken = play(*played[: number - 1]).hands[0].thirds
    return tuple((taken[side] + minimax(position, side)) // 3 for side in range(2))


@cache
def spoilt(*, damaged):
    """A hand with one revoke, in trick 7, and its score at best."""
    for seed in count():
        played = tricks(seed, cheating=0.05)
        game = play(*played)
        revoke = revoke_to_repair(game.hands[0].hand, game.findings)
        if [each.kind for each in game.findings] == [Kind.REVOKE] and revoke.trick.number == 7:
            best, (innocent,) = at_best(played, revoke), revoke.innocent
            if best != game.totals and (best[innocent] > game.totals[innocent]) is damaged:
                return played, best
    raise AssertionError


def test_the_innocent_side_gets_back_what_the_revoke_cost_it():
    played, best = spoilt(damaged=True)
    bench = Bench(*played)
    at_table, page = bench.game.totals, bench.open("A fair score")
    assert f"Anna and Carla {best[0]} {at_table[0]}" in words(page)
    assert "forfeit_hand" in link(page, "Hand forfeited by")
    bench.send(page)
    assert bench.game.totals == best
    assert not any(finding.open for finding in bench.game.findings)
    assert "Taken by" in bench.phone.get(f"/api/v1/games/{bench.id}/scorecard.txt").text


def test_the_innocent_side_keeps_a_better_score_from_the_table():
    bench = Bench(*spoilt(damaged=False)[0])
    at_table, page = bench.game.totals, bench.open("A fair score")
    assert "The score at the table is better" in words(page)
    bench.send(page)
    assert bench.game.totals == at_table
    assert not any(finding.open for finding in bench.game.findings)


def test_an_unfinished_hand_first_asks_for_the_cards_that_are_left():
    played, best = spoilt(damaged=True)
    bench = Bench(*played[:9], *_last_cards_shown(played))
    address = link(bench.page(), "A fair score")
    assert "Tap the cards" in words(bench.phone.get(address))
    bench.send(bench.phone.get(address + query(left_after(play(*played).hands[0].hand, 9))))
    assert bench.game.totals == best


def test_an_honest_hand_has_no_fair_score():
    bench = Bench(*tricks(1))
    assert "A fair score" not in words(bench.page())
    assert "no revoke" in words(bench.phone.get(f"/games/{bench.id}/playout/fair/1"))


def _last_cards_shown(played):
    last = play(*played).hands[0].hand.tricks[-1]
    return [{"type": "show", "seat": seat, "cards": [card.code]} for seat, card in last.plays()]
