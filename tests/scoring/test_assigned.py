"""However a hand is scored, it ends a game alike."""

import random

import pytest

from scoring import replay
from scoring.questions import open_question
from scoring.rules import CHOICES
from tests.scoring import notation as n
from tests.scoring.dealing import Deal

LEVEL_AT_18 = [n.ruling("points", side=side, points=18, hand=1) for side in (0, 1)]
LAST_TRICK = {"leader": 0, "cards": ["4D", "AD", "5D", "6D"]}


def assign(*points, **more):
    return n.ruling("assign", card_points=list(points), **{"hand": 1} | more)


def play_from(number, tricks):
    cards = [card.code for trick in tricks[number:] for card in trick.cards]
    return {"leader": tricks[number].leader, "cards": cards}


def verdict(game):
    winners = game.outcome.winners if game.outcome else None
    return winners, game.total_thirds, game.play.sheet.target, game.play.sheet.level


def true_answer(game, truth):
    """To the open question, if there is one."""
    if (question := open_question(game.play)) is None:
        return None
    (winner,) = truth.outcome.winners
    told = {"first": winner, "last_trick": truth.hands[-1].last_trick}[question.kind]
    return {question.kind: told}


@pytest.mark.parametrize("both_over", CHOICES["both_over"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_hand_near_the_target_ends_the_game_alike_however_it_is_entered(both_over, seats):
    rng, asked, laid_down = random.Random(f"{both_over}{seats}"), 0, 0
    for _ in range(30):
        start = n.play(seats=seats, both_over=both_over, cappotto=rng.choice(["none", "wins"]))
        for side in range(len(start.table.sides)):
            start = n.then(start, n.ruling("points", side=side, points=rng.randint(14, 20)))
        deal = Deal(rng, seats, signalling=0)
        start = n.then(start, *deal.declarations())
        entries = list(deal.entries(declarations=False))
        truth = n.then(start, *entries)
        scored, count = truth.hands[0], len(entries)
        tricks, points = scored.hand.tricks, [thirds // 3 for thirds in scored.cards]
        cut, more = rng.randrange(count - 10 if seats == 2 else 0, count), rng.randrange(count)
        play = play_from(cut, tricks)

        for recorded in (entries[:cut], entries[: max(cut, more)], entries):
            game = n.then(start, *recorded, assign(*points, played_out=play))
            assert (verdict(game), open_question(game.play)) == (verdict(truth), None)

        for recorded, ending in [
            ([], n.hand(*points)),
            (entries[:cut], n.hand(*points)),
            ([], assign(*points)),
            (entries, assign(*points)),
            ([], assign(*points, played_out=play)),
        ]:
            game = n.then(start, *recorded, ending)
            if told := true_answer(game, truth):
                asked += 1
                game = n.then(start, *recorded, ending | told)
            assert (verdict(game), open_question(game.play)) == (verdict(truth), None)

        last = tricks[-1]
        game = n.then(start, *entries[:-1], n.laydown(last.leader, last.cards[0].code))
        if game.play.sheet.hands:
            laid_down += 1
            assert verdict(game) == verdict(truth)
    assert laid_down
    assert bool(asked) == (both_over in ("first", "last_trick"))


def test_the_totals_that_an_assigned_score_replaces_do_not_say_who_was_first():
    game = n.play(*LEVEL_AT_18, n.hand(5, 6, first=0), assign(5, 6))
    assert open_question(game.play)[:2] == ("first", 4)
    assert open_question(n.then(game, n.correct({4: assign(5, 6, cannot_say=True)})).play) is None


def test_a_declaration_that_alone_reaches_the_target_is_first_before_an_assigned_score():
    game = n.play(*LEVEL_AT_18, n.napoletana(0, "C"), assign(3, 8))
    assert (game.outcome.winners, open_question(game.play)) == ((0,), None)


@pytest.mark.parametrize("ending", [n.hand(11, 0), assign(11, 0)])
def test_every_point_of_a_hand_is_a_cappotto_whoever_writes_it(ending):
    assert n.ending(n.play(ending, cappotto="wins")) == ([0], "cappotto", [11, 0])


def test_only_an_assigned_score_says_who_was_first():
    assert n.refusal(n.play(), n.ruling("stands", first=0)).code == "invalid"


def test_open_cards_refute_a_declaration():
    game = n.play(n.napoletana(0, "D"), assign(5, 6, played_out=LAST_TRICK))
    assert (game.totals, n.found(game)) == ((5, 6), [(2, "false_declaration", 0)])
    assert n.then(game, assign(5, 6)).totals == (8, 6), "the cards go with their ruling"


def test_open_cards_prove_a_revoke():
    game = n.play(n.trick("3D 4S 7D KD"), assign(5, 6, played_out=LAST_TRICK))
    assert n.found(game) == [(2, "revoke", 1)]


def test_open_cards_that_the_record_gives_to_others_prove_nothing():
    game = n.play(n.trick("AD 4S 7D KD"), assign(5, 6, played_out=LAST_TRICK))
    assert n.found(game) == []


def test_two_players_may_have_played_their_declared_cards_before_the_open_ones():
    cards = [f"{rank}{suit}" for suit in "CS" for rank in "32AKQJ7654"]
    play = {"leader": 0, "cards": cards}
    game = n.play(n.napoletana(0, "D"), assign(5, 6, played_out=play), seats=2)
    assert (game.totals, n.found(game)) == ((8, 6), [])


def test_an_exported_game_that_went_on_after_an_assigned_score_keeps_its_entries():
    entries = [assign(11, 0), n.hand(5, 6)]
    record = {"players": n.NAMES[:4], "rules": {"cappotto": "wins"}, "entries": entries}
    assert replay(record | {"fingerprint": "0" * 64}).refused == {}
