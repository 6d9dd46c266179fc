"""A name needs something that can be seen."""

import pytest
from django.core.exceptions import ValidationError

from games.store.people.names import clean_name

INVISIBLE = [
    "\u3164",  # Hangul filler
    "\u115f\u1160",
    "\uffa0",
    "\u2800\u2800",  # blank Braille
    "\u200d \u200c",  # joiners
    "\ufe0f",  # variation selector
    "\u034f\u0301",
    "\u180e\u061c",
    "\U000e0041",  # tag letter
    "\U000e0fff",  # unassigned, and drawn as nothing
]


@pytest.mark.parametrize("typed", INVISIBLE, ids=ascii)
def test_a_name_with_nothing_to_see_is_refused(typed):
    with pytest.raises(ValidationError, match="Enter a name"):
        clean_name(typed)


@pytest.mark.parametrize("typed", ["\u3164Ada\u2800Neri", "Ada Neri\u180e", "Ada\u061c Ne\u034fri"])
def test_invisible_characters_do_not_make_a_second_spelling(typed):
    assert clean_name(typed) == "Ada Neri"


@pytest.mark.parametrize("name", ["李", "👩\u200d🦳", "علی\u200cرضا", "❤\ufe0f"], ids=ascii)
def test_joiners_between_visible_characters_stay(name):
    assert clean_name(name) == name
