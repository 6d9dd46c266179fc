"""The words for house rules."""

import pytest

from games.words.counting import in_force
from games.words.house_rules import rules_in_words
from scoring.rules import EVERY_PRESET


@pytest.mark.parametrize(
    ("preset", "target"),
    [
        ("classic", ("Points to win", "21")),
        ("ciapano", ("The game ends at", "31")),
        ("briscola", ("Deals to win", "4")),
        ("other", ("The game ends at", "21")),
    ],
)
def test_pages_and_paper_say_what_reaching_the_target_does(preset, target):
    rules = EVERY_PRESET[preset]
    assert rules_in_words(rules)[0] == target
    assert in_force(rules, 4)[0] == target
