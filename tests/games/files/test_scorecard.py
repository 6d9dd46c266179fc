"""What a scorecard tells, read from its text."""

import re

import pytest

from games.files.scorecard.text import as_text
from tests.games.files.games import (
    EVENTFUL,
    NAPOLETANA,
    PLAYERS,
    card_of,
    correction,
    hand,
    ruling,
    trick,
)


def text_of(*entries, **fields):
    return as_text(card_of(*entries, **fields))


def thirds(score):
    whole = re.sub("[⅓⅔]", "", score)
    return 3 * int(whole or 0) + "⅓⅔".find(score[-1]) + 1


@pytest.mark.parametrize(
    ("entries", "fields", "totals"),
    [
        (EVENTFUL, {}, [64, 24]),
        ([NAPOLETANA, ruling("forfeit_hand", side=1, hand=1)], {}, [33, 0]),
        ([hand(8, 3), ruling("points", side=0, points=-2)], {}, [18, 9]),
        ([{"type": "hand", "thirds": [20, 12]}] * 2, {"rules": "exact"}, [40, 24]),
        (
            [hand(11, 0, 0), hand(2, 4, 5)],
            {"rules": "ciapano", "players": PLAYERS[:3]},
            [6, 45, 48],
        ),
    ],
    ids=["eventful", "forfeit", "penalty", "thirds", "ciapano"],
)
def test_a_reader_can_redo_every_sum_from_the_scorecard_alone(entries, fields, totals):
    counts = {}
    for side, terms, total in re.findall(r"• (.+): (.+) → (.+)", text_of(*entries, **fields)):
        for sign, term in re.findall(r"([+−]) ([^+−]+)", f"+ {terms}"):
            counts[side] = counts.get(side, 0) + thirds(term.split()[-1]) * (-1) ** (sign == "−")
        assert counts[side] == thirds(total)
    assert list(counts.values()) == totals


def test_a_claim_is_shown_with_its_sum():
    assert "is right: 19 + 1 ace and 4 other cards 2⅓ = 21⅓." in text_of(*EVENTFUL)


def test_each_correction_shows_what_it_replaced():
    text = text_of(hand(4, 7), correction(1, hand(7, 4)), correction(1, None))
    first, second = (line for line in text.splitlines() if "Entry 1 was" in line)
    assert first.endswith("was: Card points: Rossi / Verdi 4, Neri / Gallo 7.")
    assert "Entry 1 is struck out. Entry 1 was: Card points: Rossi / Verdi 7," in second


def test_a_hand_after_the_end_is_marked_and_has_no_running_total():
    text = text_of(hand(10, 1), hand(10, 1), hand(0, 11), correction(2, hand(11, 0)))
    assert "• Neri / Gallo: 11\nNot counted: the game was already over." in text
    assert "Neri / Gallo: 1\n" in text


def test_a_void_deal_keeps_what_was_recorded_in_it():
    text = text_of(NAPOLETANA, trick("3D AD KD 4D"), ruling("redeal"))
    void = text.partition("Void deals, not counted\n")[2]
    assert void.startswith("• Hand 1 · Entry 1: Neri declared napoletana in cups.")
    assert "Trick 1, taken by Rossi" in void
    assert "+ napoletana" not in text


def test_a_refuted_declaration_scores_nothing_and_the_result_is_provisional():
    text = text_of(hand(11, 0), NAPOLETANA, trick("4C 3C 5C 6C"), hand(11, 0))
    assert "napoletana in cups. It scores nothing." in text
    assert "False declaration, still open:" in text
    assert "provisional" in text


def test_points_ruled_after_a_paper_result_are_added_to_it():
    result = {"type": "result", "points": [21, 15]}
    text = text_of(hand(7, 4), result, ruling("points", side=1, points=2))
    assert "On paper\n• Rossi / Verdi: 21 → 21\n• Neri / Gallo: 15 + ruling 2 → 17" in text


def test_a_complete_hand_shows_whether_each_busso_was_honoured():
    tricks = [trick(" ".join(rank + suit for suit in "DCSB")) for rank in "32AKQJ7654"]
    tricks[0]["signals"] = [{"seat": 0, "kind": "busso"}]
    honoured = "Rossi signalled busso in trick 1. Rossi played the highest card held in that suit."
    assert honoured in text_of(*tricks)
    tricks[1], tricks[9] = tricks[9], tricks[1]
    assert "Rossi did not play the highest card" in text_of(*tricks)


def test_only_the_rules_that_can_apply_are_printed():
    assert "odd card" not in text_of()
    ciapano = text_of(rules="ciapano", players=PLAYERS[:3])
    assert "The game ends at: 31; With three players, the odd card" in ciapano
    assert "Points to win" not in ciapano


def test_a_name_cannot_start_a_line_or_command_a_terminal():
    assert "Anna [2JRossi: 0" in text_of(players=["Anna\n\x1b[2JRossi", "Bruno"])
