"""The forms of a match's page, sent twice or after the match has moved on."""

import re

import pytest
from django.urls import reverse

from games.store.access import phones
from games.store.access.models import Key
from tests.games.pages.seating.tables import MIXED, at_table
from tests.games.store.tournaments.evening import REFEREE
from tests.scoring.tournament.club import legs_won

pytestmark = pytest.mark.django_db


def hidden_fields(phone, match, action):
    page = phone.get(reverse("seating:match", args=[match.id])).text
    form = re.search(rf'action="[^"]+/{action}".*?</form>', page, re.DOTALL)[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([\w.]+)"', form))


def test_an_old_undo_does_not_take_back_a_newer_winner():
    evening, match, phone = at_table(match=MIXED)
    evening.score(match, 41, 30)
    phone.taps("winner", match, leg=2, side=0)
    undo = hidden_fields(phone, match, "winner") | {"leg": 2}
    for _tap in range(2):
        assert "has changed" not in phone.taps("winner", match, **undo)
    phone.taps("winner", match, leg=2, side=1)

    assert "The result has changed" in phone.taps("winner", match, **undo)
    assert legs_won(evening.fresh(match)) == (1, 1)


def test_an_old_protest_does_not_reopen_what_the_referee_has_settled():
    evening, match, phone = at_table()
    evening.score(match, 21, 15)
    protest = hidden_fields(phone, match, "protest") | {"seat": 1, "reason": "It was 19"}
    for _tap in range(2):
        phone.taps("protest", match, **protest)
    assert evening.game(match).game.version == 2
    evening.record(match, {"type": "ruling", "action": "stands", "reason": "No"}, holder=REFEREE)

    assert "The referee has ruled meanwhile" in phone.taps("protest", match, **protest)
    assert not evening.fresh(match).is_disputed
    phone.taps("protest", match, **protest | hidden_fields(phone, match, "protest"))
    assert evening.fresh(match).is_disputed


def test_a_protest_of_a_result_that_has_changed_is_shown_the_new_one_and_keeps_its_words():
    evening, match, phone = at_table()
    evening.score(match, 21, 15)
    protest = hidden_fields(phone, match, "protest") | {"seat": 1, "reason": "It was 19"}
    evening.score(match, 21, 19, reason="Mistyped")

    page = phone.taps("protest", match, **protest)

    assert "The result has changed" in page
    assert "It was 19" in page
    assert not evening.fresh(match).is_disputed


def test_after_the_next_draw_the_page_says_whom_to_go_to():
    evening, match, phone = at_table()
    evening.play()
    assert "go to the desk" not in phone.reads(match)
    evening.draw()
    assert "go to the desk" in phone.reads(match)


def test_only_a_phone_that_the_desk_shut_out_is_told_so():
    _evening, match, phone = at_table()
    address = reverse("seating:phone", args=[match.id])
    phones.shut_out(phones.at([match.id]).get())
    assert phone.get(address).json() == {"shut_out": True}
    Key.objects.all().delete()
    assert phone.get(address).json() == {"shut_out": False}
