"""A hand that is played out, or repaired, ends the game as its tricks would have."""

from functools import cache
from itertools import count

import pytest

from games.store.access import keys
from games.store.access.roles import Role
from scoring.questions import open_question
from scoring.referee.findings import Kind
from scoring.referee.playout.fair import just_before, revoke_to_repair
from scoring.referee.playout.position import Position
from scoring.referee.playout.review import terms_of
from scoring.referee.playout.solver import Solver
from tests.games.pages.playout.hands import LAST_TWO, left_after, query, tricks
from tests.games.pages.referee.bench import Bench, link, phone, send, words
from tests.games.store.tournaments.evening import Evening
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db
AT_16_17 = (n.hand(6, 5), n.hand(5, 6), n.hand(5, 6))
LEVEL_AT_18 = [n.ruling("points", side=side, points=18, hand=1) for side in (0, 1)]


def opened(bench, asked):
    return bench.phone.get(f"/games/{bench.id}/playout{asked}")


@cache
def stolen(*, same_points):
    """A hand at 16–17 whose revokers go out first, and the innocent side, which should have."""
    for seed in count(4959 if same_points else 291):  # where the search is known to end
        played = tricks(seed, cheating=0.05)
        game = n.play(*AT_16_17, *played)
        hand = game.hands[-1].hand
        revoke = revoke_to_repair(hand, game.findings)
        if not revoke or revoke.trick.number < 6 or len(revoke.innocent) != 1:
            continue
        start = just_before(revoke, hand, Position(terms_of(hand), (0,) * 4, 0))
        cards = [card.code for card in (*start.trick, *Solver(start.terms).line_for_all(start))]
        at_best = [n.trick(" ".join(cards[at : at + 4])) for at in range(0, len(cards), 4)]
        fair = n.play(*AT_16_17, *played[: revoke.trick.number - 1], *at_best)
        is_stolen = game.outcome.winners != fair.outcome.winners == revoke.innocent
        if is_stolen and min(fair.totals) >= 21 and (fair.totals == game.totals) is same_points:
            return played, fair
    raise AssertionError


@pytest.mark.parametrize("same_points", [False, True])
def test_a_fair_score_gives_the_game_to_the_innocent_side_that_would_have_been_first(same_points):
    played, fair = stolen(same_points=same_points)
    bench = Bench(*AT_16_17, *played)
    bench.send(bench.open("A fair score"))
    assert (n.ending(bench.game), bench.game.status) == (n.ending(fair), "finished")


def test_a_fair_score_can_take_the_place_of_a_forfeit():
    played, fair = stolen(same_points=False)
    forfeit = n.ruling("forfeit_hand", side=1 - fair.outcome.winners[0], hand=4)
    bench = Bench(*AT_16_17, *played, forfeit)
    page = bench.phone.get(link(bench.open("Change the ruling"), "A fair score"))
    assert "In place of: Ruling: the hand is forfeited" in words(page)
    bench.send(page)
    assert n.ending(bench.game) == n.ending(fair)
    assert not bench.game.hands[-1].offenders


def test_the_side_whose_pile_already_made_the_target_was_first():
    bench = Bench(n.ruling("points", side=0, points=18), n.ruling("points", side=1, points=15))
    bench.send(opened(bench, query(LAST_TWO, aces0=2, others0=0)))
    assert n.ending(bench.game) == ([1], "target", [22, 22])
    assert open_question(bench.game.play) is None


def test_where_both_piles_make_the_target_the_referee_is_asked():
    bench = Bench(*LEVEL_AT_18)
    page = opened(bench, query(LAST_TWO, aces0=2, others0=7))
    assert "Carla win" not in words(page)
    page = bench.phone.get(link(page, "Make this the hand's score"))
    assert "Who reached 21 first?" in words(page)
    bench.send(page, own="played out", answer="1")
    assert n.ending(bench.game) == ([1], "target", [24, 23])


def test_the_play_tells_who_took_the_last_trick():
    bench = Bench(*LEVEL_AT_18, both_over="last_trick")
    bench.send(opened(bench, query(LAST_TWO, aces0=1, others0=4)))
    assert n.ending(bench.game) == ([0], "target", [22, 25])


def test_open_cards_refute_a_declaration_on_the_page_and_in_the_record():
    bench = Bench(n.hand(8, 3), n.napoletana(0, "D"))
    page = opened(bench, query(LAST_TWO, aces0=2, others0=7))
    assert "What these cards prove Anna declared napoletana in coins." in words(page)
    assert "so they reach 14" in words(page)
    bench.send(page)
    assert (bench.game.totals, n.found(bench.game)) == ((14, 8), [(3, "false_declaration", 0)])


def test_a_revoke_that_only_the_open_cards_prove_can_be_repaired():
    for seed in count():
        played = tricks(seed, cheating=0.05)
        whole = n.play(*played)
        revoke = revoke_to_repair(whole.hands[0].hand, whole.findings)
        if revoke and revoke.trick.number == 7 and not n.play(*played[:7]).findings:
            break
    bench = Bench(*played[:7])
    page = opened(bench, query(left_after(whole.hands[0].hand, 7)))
    assert "in trick 7, but showed" in words(page)
    bench.send(bench.phone.get(link(page, "A fair score")))
    assert {(each.kind, each.open) for each in bench.game.findings} == {(Kind.REVOKE, False)}


def test_a_card_that_another_player_has_shown_is_refused():
    bench = Bench(n.show(1, "AD"))
    assert "The ace of coins was shown by Bruno." in words(opened(bench, query(LAST_TWO)))


def test_one_tap_calls_the_referee_with_the_cards():
    evening = Evening()
    match = evening.draw()[0]
    stored = evening.game(match)
    table, referee = phone(stored.scope, Role.TABLE), phone(keys.CLUB, Role.REFEREE)
    asked = query(LAST_TWO, held0="3D", trick="4D", aces0=2, others0=7)
    page = table.get(f"/games/{stored.id}/playout{asked}")
    action = page.text.partition('method="post" action="/games')[2].partition('"')[0]
    for seat in (1, 1, 2):
        after = table.post(f"/games{action}", {"seat": seat}, follow=True)
    assert "The referee has been called, and has these cards." in words(after)
    assert n.found(evening.game(match).game) == [(1, "protest", 1)]

    overview = referee.get(f"/games/{stored.id}/referee")
    send(referee, referee.get(link(overview, "Play out the table's cards")))
    game = evening.game(match).game
    assert (game.totals, game.findings[0].open) == ((6, 5), False)


def test_cards_that_only_refute_a_declaration_are_a_new_ruling():
    bench = Bench(n.napoletana(0, "D"), n.ruling("assign", card_points=[6, 5]))
    asked = query(LAST_TWO, aces0=2, others0=7) + "&hand=1"
    assert "already been made" not in words(opened(bench, asked))
    bench.send(opened(bench, asked))
    assert bench.game.totals == (6, 5)
    assert "already been made" in words(opened(bench, asked))


def test_an_offer_says_why_the_lower_score_would_win():
    played, _ = stolen(same_points=False)
    assert "First to get there: Anna / Carla." in words(
        Bench(*AT_16_17, *played).open("A fair score")
    )
