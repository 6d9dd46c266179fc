"""The deduction beside something slow and plain that shares no code with it.

It reads the entries' JSON, tries every deal of an endgame, and plays out every defence.
"""

import random
from itertools import combinations, product

import pytest

from scoring.referee.deduction import possible
from scoring.referee.inquiry import Inquiry
from tests.scoring.dealing import Deal
from tests.scoring.notation import laydown, play, then

ORDER = "4567JQKA23"
PACK = {rank + suit for rank in ORDER for suit in "DCSB"}


def deals(cards, sizes):
    if not sizes:
        yield ()
        return
    for first in combinations(sorted(cards), sizes[0]):
        for rest in deals(cards - set(first), sizes[1:]):
            yield (set(first), *rest)


def winner_of(cards):
    return cards.index(max(cards, key=lambda card: (card[1] == cards[0][1], ORDER.index(card[0]))))


def replayed(entries, seats):
    """What each seat played, and each statement as a seat and a test of its dealt cards."""
    played, said, leader = [set() for _ in range(seats)], [], 0
    for entry in entries:
        if entry["type"] == "declaration":
            said.append((entry["seat"], declared(entry)))
            continue
        cards = entry["cards"]
        by_seat = {(leader + turn) % seats: card for turn, card in enumerate(cards)}
        for seat, card in by_seat.items():
            played[seat].add(card)
            if card[1] != cards[0][1]:
                said.append((seat, holding("volo", cards[0][1], set(played[seat]))))
        for signal in entry.get("signals", []):
            seat = signal["seat"]
            if signal["kind"] != "busso":
                said.append((seat, holding(signal["kind"], by_seat[seat][1], set(played[seat]))))
        leader = (leader + winner_of(cards)) % seats
    return played, said


def declared(entry):
    if entry["kind"] == "napoletana":
        return lambda dealt: {rank + entry["suit"] for rank in "32A"} <= dealt
    wanted = {entry["rank"] + suit for suit in "DCSB" if suit != entry.get("missing")}
    return lambda dealt: len(wanted & dealt) >= (4 if entry["kind"] == "four" else 3)


def holding(kind, suit, gone):
    def is_true(dealt):
        ranks = {card[0] for card in dealt - gone if card[1] == suit}
        return not ranks if kind == "volo" else bool(ranks) and not ranks & set("32A")

    return is_true


def endgame(seed, seats, left, **manner):
    deal = Deal(random.Random(seed), seats, **manner)
    entries = list(deal.declarations())
    while len(deal.held[0]) > left:
        entries.append(deal.trick())
    return deal, entries


def fits(said, played, held):
    return all(is_true(played[seat] | held[seat]) for seat, is_true in said)


@pytest.mark.parametrize(("seats", "left"), [(3, 2), (4, 2), (5, 1)])
def test_statements_are_possible_exactly_when_some_deal_makes_them_true(seats, left):
    answers = []
    for seed in range(25):
        _, entries = endgame(seed, seats, left, cheating=0.12, signalling=0.6)
        played, said = replayed(entries, seats)
        every_deal = list(deals(PACK.difference(*played), [left] * seats))
        inquiry = Inquiry(play(*entries, seats=seats).play.hand)
        true_in = [
            {at for at, held in enumerate(every_deal) if fits([each], played, held)}
            for each in said
        ]
        assert [inquiry.disproof(each) is None for each in inquiry.said] == [*map(bool, true_in)]
        rng = random.Random(seed)
        credible = [at for at, where in enumerate(true_in) if where]
        for _ in range(10):
            some = rng.sample(credible, rng.randint(1, len(credible)))
            expected = bool(set.intersection(*(true_in[at] for at in some)))
            chosen = [inquiry.said[at].statement for at in some]
            assert possible(inquiry.facts[-1], chosen) == expected
            answers.append(expected)
    assert min(answers.count(True), answers.count(False)) >= 5


def test_no_statement_of_a_contradiction_can_be_spared():
    clashes = []
    for seed in range(60):
        _, entries = endgame(seed, 4, 3, cheating=0.15, signalling=0.7)
        clashes += Inquiry(play(*entries).play.hand).contradictions()
    assert len(clashes) > 20
    for facts, clash in clashes:
        statements = [said.statement for said in clash]
        assert not possible(facts, statements)
        assert all(possible(facts, some) for some in combinations(statements, len(clash) - 1))


def takes_every_trick(leads, others):
    if not leads:
        return True
    lead, *rest = leads
    options = [[card for card in held if card[1] == lead[1]] or held for held in others]
    return all(
        winner_of([lead, *cards]) == 0
        and takes_every_trick(
            rest, [held - {card} for held, card in zip(others, cards, strict=True)]
        )
        for cards in product(*options)
    )


@pytest.mark.parametrize(("seats", "left"), [(3, 3), (3, 4), (4, 2), (4, 3)])
def test_a_laydown_is_valid_exactly_when_no_defence_in_any_deal_takes_a_trick(seats, left):
    verdicts = []
    for seed in range(70):
        deal, entries = endgame(seed, seats, left, signalling=0.5)
        played, said = replayed(entries, seats)
        leads = sorted(
            (card.code for card in deal.held[deal.leader]), key=lambda c: -ORDER.index(c[0])
        )
        unseen, at = PACK.difference(leads, *played), deal.leader
        expected = all(
            takes_every_trick(leads, others)
            for others in deals(unseen, [left] * (seats - 1))
            if fits(said, played, [*others[:at], set(leads), *others[at:]])
        )
        game = then(play(*entries, seats=seats), laydown(at, " ".join(leads)))
        assert game.hands[0].hand.laydowns[0][1].valid == expected
        verdicts.append(expected)
    assert min(verdicts.count(True), verdicts.count(False)) >= 3
