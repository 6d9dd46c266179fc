"""What is read aloud at the table."""

import pytest

from games.reports.games.state import state_of
from games.words.cards import points
from games.words.refusals import SENTENCES, refusal_text
from games.words.seat_names import SeatNames
from scoring.refusal import Why
from tests.scoring import notation as n


def state(*entries, **table):
    game = n.play(*entries, **table)
    return state_of(game, SeatNames.of(game.table, n.NAMES[: game.table.seats]))


def test_thirds_are_written_as_fractions():
    assert [points(thirds) for thirds in (0, 2, 63, 64, -4)] == ["0", "⅔", "21", "21⅓", "−1⅓"]


def test_a_claim_shows_its_sum_and_what_is_still_unseen():
    (claim,) = state(n.hand(9, 2), n.hand(9, 2), n.napoletana(2, "C"), n.claim(0, 2, 2))["claims"]
    assert claim["text"] == (
        "Anna claimed 21 and is right: 18 + napoletana 3 + 2 aces and 2 other cards 2⅔ = 23⅔. "
        "Carla has not yet shown the napoletana in cups."
    )


def test_a_wrong_claim_says_by_how_much():
    final = state(
        n.hand(11, 0), n.hand(9, 2), n.ruling("points", side=0, points=-1, hand=3), n.claim(2, 1, 2)
    )
    assert final["claims"][0]["text"] == (
        "Carla claimed 21 and is ⅓ short: 20 − ruling 1 + 1 ace and 2 other cards 1⅔ = 20⅔."
    )
    assert final["verdict"] == "Bruno / Dario win."


@pytest.mark.parametrize(
    ("entries", "text"),
    [
        (
            [n.trick("3D 4C 5D 6D"), n.trick("2D 4D 7D JD")],
            "Bruno played the 4 of cups on coins in trick 1, but played the 4 of coins in trick 2.",
        ),
        (
            [n.trick("3S 4S 5S 6S", striscio=2), n.show(2, "AS")],
            "Carla signalled striscio in swords in trick 1, but showed the ace of swords.",
        ),
        (
            [n.three(0, "A"), n.show(3, "AC"), n.trick("3D AD 4D 5D")],
            (
                "Anna declared three aces. But the cards were not all in that hand. "
                "Dario showed the ace of cups. Bruno played the ace of coins in trick 1."
            ),
        ),
        (
            [n.napoletana(0, "S"), n.four(3, "2")],
            (
                "These cannot all be true, but the record does not show which is false. "
                "Anna declared napoletana in swords. Dario declared four 2s."
            ),
        ),
        ([n.trick("3S 4S 5S 6S", leader=3)], "Dario led trick 1, but Anna was on lead."),
    ],
)
def test_a_finding_explains_itself(entries, text):
    assert [finding["text"] for finding in state(*entries)["findings"]] == [text]


def test_a_failed_laydown_names_the_card_that_could_beat_it():
    (laydown,) = state(n.laydown(0, "3D 2D AD KD QD JD 7D 6D 3C AC"))["laydowns"]
    assert "Bruno may hold the 2 of cups and keep it to beat the ace of cups" in laydown["text"]


def test_every_cause_of_a_refusal_has_a_sentence():
    assert set(SENTENCES) == set(Why)


def test_a_refused_correction_says_which_entry_it_would_break_and_how():
    game = n.play(n.trick("3S 4S 5S 6S"), n.trick("2S 7S JS QS"))
    refusal = n.refusal(game, n.correct({1: n.trick("3S QS 5S 6S")}))
    assert refusal_text(refusal) == (
        "That would make entry 2 impossible. The knight of swords was already played, in trick 1."
    )
