"""A match's page: its legs, the opponents' confirmation or protest, and the way on."""

import re

import pytest
from django.urls import reverse

from scoring.tournament.match import Status
from tests.games.pages.hall.pages import called
from tests.games.pages.seating.phones import Phone, joined
from tests.games.pages.seating.tables import MIXED, at_table
from tests.scoring.tournament.club import legs_won

pytestmark = pytest.mark.django_db


def result_shown(phone, match):
    page = phone.get(reverse("seating:match", args=[match.id])).text
    return re.search(r'name="shown" value="(.+?)"', page)[1]


def test_a_briscola_legs_winner_is_one_tap_and_leads_to_the_next_game():
    evening, match, phone = at_table(match=MIXED)
    assert "Tressette to 21 If needed" in phone.reads(match)
    evening.score(match, 41, 30)
    assert "Who won?" in phone.reads(match)

    page = phone.taps("winner", match, leg=2, side=1)

    assert legs_won(evening.fresh(match)) == (1, 1)
    assert f"Won by {called(match.sides[1])}" in page
    assert "0–1" not in page
    assert "Start: Tressette to 21" in page


def test_a_mistapped_winner_is_undone_in_one_tap():
    evening, match, phone = at_table(match=MIXED)
    evening.score(match, 41, 30)
    assert "Undo" in phone.taps("winner", match, leg=2, side=0)

    assert "Who won?" in phone.taps("winner", match, leg=2)
    assert evening.fresh(match).open_leg == 2


def test_a_second_phone_does_not_overwrite_the_winner_unseen():
    evening, match, phone = at_table(match=MIXED)
    evening.score(match, 41, 30)
    phone.taps("winner", match, leg=2, side=1)

    page = joined(evening, match).taps("winner", match, leg=2, side=0)

    assert "Another phone has just named a different winner" in page
    assert legs_won(evening.fresh(match)) == (1, 1)


@pytest.mark.parametrize(
    "sent", [{}, {"leg": "x"}, {"leg": 1, "side": 0}, {"leg": 2, "side": 7}, {"leg": 2, "side": 0}]
)
def test_a_winner_that_makes_no_sense_is_refused(sent):
    evening, match, phone = at_table(match=MIXED)

    response = phone.post(reverse("seating:winner", args=[match.id]), sent, follow=True)

    assert "notice error" in response.text
    assert not evening.fresh(match).bookings


def test_the_opponents_confirm_and_are_then_shown_their_next_table():
    evening, match, phone = at_table()
    evening.score(match, 21, 15)

    page = phone.taps("confirm", match, shown=result_shown(phone, match))

    assert evening.fresh(match).confirmed
    assert f"confirmed. Where next? {called(match.sides[0])} Waiting for the draw" in page
    evening.play()
    evening.draw()
    table = evening.now.matches_of(match.sides[0][0])[-1].table
    assert f"{called(match.sides[0])} Round 2 Table {table}" in phone.reads(match)


def test_a_result_that_changed_meanwhile_is_not_confirmed():
    evening, match, phone = at_table()
    evening.score(match, 21, 15)
    seen = result_shown(phone, match)
    evening.score(match, 15, 21, reason="The sheet was misread.")

    assert "The result has changed" in phone.taps("confirm", match, shown=seen)
    assert not evening.fresh(match).confirmed


def test_a_protested_result_is_disputed_and_a_second_tap_adds_nothing():
    evening, match, phone = at_table()
    evening.score(match, 21, 15)

    for _tap in range(2):
        page = phone.taps("protest", match, leg=1, seat=1, reason="We had 18.")

    assert "The referee has been called" in page
    assert evening.fresh(match).status is Status.DISPUTED
    assert [(found.kind, found.seat) for found in evening.game(match).game.findings] == [
        ("protest", 1)
    ]


def test_a_second_phones_protest_is_kept_beside_the_first():
    evening, match, phone = at_table()
    evening.score(match, 21, 15)

    phone.taps("protest", match, leg=1, seat=1, reason="We had 18.")
    joined(evening, match).taps("protest", match, leg=1, seat=0, reason="They talked.")

    assert [found.seat for found in evening.game(match).game.findings] == [1, 0]


def test_a_protest_must_say_who_calls_and_keeps_its_reason_until_it_does():
    evening, match, phone = at_table()
    evening.score(match, 21, 15)

    sent = {"leg": 1, "reason": "We had <18>."}
    refused = phone.post(reverse("seating:protest", args=[match.id]), sent)

    assert "Say who calls the referee" in refused.text
    assert 'value="We had &lt;18&gt;."' in refused.text
    assert "<18>" not in refused.text
    assert evening.fresh(match).is_finished


def test_a_protest_is_too_late_after_the_next_draw():
    evening, match, phone = at_table()
    evening.play()
    evening.draw()

    assert "Protest" not in phone.reads(match)
    refused = phone.taps("protest", match, leg=1, seat=1, reason="We had 18.")
    assert "The tournament has moved on" in refused
    assert "Not saved: “We had 18.”" in refused
    assert evening.fresh(match).is_finished


def test_a_wrong_claim_shows_what_was_booked_beside_the_count():
    evening, match, phone = at_table()
    hand = {"type": "hand", "points": [7, 4]}
    evening.record(match, hand, {"type": "claim", "seat": 0, "pile": {"aces": 0, "others": 0}})

    assert "Wrong claim. The count at the table was 7–4. 7–21" in phone.reads(match)


@pytest.mark.parametrize("action", ["winner", "confirm", "protest"])
def test_only_the_matchs_own_phones_may_act(action):
    evening, match, phone = at_table(match=MIXED)
    evening.score(match, 41, 30)
    phone.taps("winner", match, leg=2, side=0)
    sent = {"shown": result_shown(phone, match), "seat": 1, "leg": 2 if action == "winner" else 1}
    (neighbours,) = evening.now.unfinished
    before = evening.fresh(match)

    for other in (Phone(), joined(evening, neighbours)):
        assert "confirm" not in other.reads(match)
        assert other.post(reverse(f"seating:{action}", args=[match.id]), sent).status_code == 403
    assert evening.fresh(match) == before
