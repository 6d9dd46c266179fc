"""From a table's card to a key for one match."""

from datetime import date

import pytest
from django.urls import reverse

from games.reports.tournaments.links import card_path
from games.store.access import phones, throttle
from games.store.tournaments import codes
from scoring.tournament import draws
from scoring.tournament.plan import Format
from tests.games.pages.hall.pages import called, main
from tests.games.pages.seating.phones import Phone, card_of, joined
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


@pytest.fixture
def evening():
    return Evening(4)


def test_a_card_shows_who_sits_where_and_who_deals_but_not_its_secret(evening):
    _first, match = evening.draw()
    card, ((one,), (other,)) = card_of(evening, match), match.sides

    response = Phone().get(card_path(card))

    seats = f"Anna Rossi{one} Anna Rossi{other} Bruno Neri{one} Bruno Neri{other} deals"
    assert f"Table 2 · Round 1 Who sits where? {seats}" in main(response)
    assert card.secret not in response.text
    assert card.code not in response.text
    assert not phones.at([match.id])


def test_a_card_scanned_before_the_draw_says_so(evening):
    card = codes.table_cards(evening.id, evening.now)[1]

    assert "No match is at this table yet" in main(Phone().get(card_path(card)))


def test_confirming_the_names_opens_the_game_with_a_key_to_that_match_only(evening):
    match, neighbours = evening.draw()
    phone = Phone(headers={"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)"})

    response = phone.join(evening, match)

    assert response.url == f"/games/{evening.game(match).id}#seated"
    assert [key.label for key in phones.at([match.id])] == ["iPhone"]
    evening.play()
    next_here, _other = evening.draw()
    roles = [phone.role(each) for each in (match, neighbours, next_here)]
    assert roles == ["table", "stranger", "stranger"]


def test_joining_twice_makes_one_key(evening):
    match, _other = evening.draw()

    joined(evening, match).join(evening, match)

    assert len(phones.at([match.id])) == 1


def test_names_confirmed_on_last_rounds_page_give_no_key(evening):
    old, _other = evening.draw()
    evening.play()
    new, _other = evening.draw()
    phone = Phone()

    response = phone.join(evening, old)

    assert "The match at this table has changed" in main(phone.get(response.url))
    assert not phones.at([old.id, new.id])


def test_a_match_whose_table_has_gone_to_the_next_can_be_joined_until_the_next_draw():
    evening = Evening(4, tables=1)
    first, queued = evening.draw()
    evening.score(first, 21, 15)
    card = card_path(card_of(evening, first))

    page = Phone().get(card)
    opponents = joined(evening, first)

    assert f"Earlier at this table {called(first.sides[0])}" in main(page)
    assert all(f'value="{match.id}"' in page.text for match in (first, queued))
    assert (opponents.role(first), opponents.role(queued)) == ("table", "stranger")
    assert "We confirm the result" in opponents.reads(first)
    evening.play()
    evening.draw()
    assert "Earlier" not in main(Phone().get(card))
    assert joined(evening, first).role(first) == "stranger"


def test_no_key_is_given_without_the_cards_own_secret(evening):
    match, other = evening.draw()
    card, phone = card_of(evening, match), Phone()

    for secret in ("", "é\0", card_of(evening, other).secret, card.code):
        response = phone.post(card_path(card), {"card": secret, "match": match.id}, follow=True)
        assert "This link is not complete" in main(response)
    assert phone.role(match) == "stranger"


def test_no_key_is_given_once_the_tournament_is_over():
    evening = Evening(2, rounds=1)
    (match,) = evening.draw()
    evening.play_to_the_end()

    assert joined(evening, match).role(match) == "stranger"


def test_a_code_may_be_typed_in_any_case_and_with_spaces(evening):
    card = card_of(evening, evening.draw()[0])
    typed = f" {card.code[:3].lower()} {card.code[3:]}"

    assert Phone().post(reverse("seating:join"), {"code": typed}).url == card_path(card)


def test_a_wrong_code_stays_in_its_field():
    response = Phone().post(reverse("seating:join"), {"code": "OOPS12"})

    assert response.status_code == 422
    assert "No table has this code" in main(response)
    assert 'value="OOPS12"' in response.text


def test_guessing_codes_is_limited_and_never_stops_a_scan(evening, monkeypatch):
    monkeypatch.setattr(throttle, "CODES", throttle.Limit("code", 2))
    match, _other = evening.draw()
    right = card_of(evening, match).code

    typed = [right, right, right, "A", "B", "C"]
    answers = [Phone().post(reverse("seating:join"), {"code": code}) for code in typed]

    assert [answer.status_code for answer in answers] == [302, 302, 302, 422, 422, 429]
    assert joined(evening, match).role(match) == "table"


def test_a_leagues_fixtures_have_their_own_links_and_open_in_any_order():
    evening = Evening(4, Format.ROUND_ROBIN, first_day=date(2031, 3, 7))
    first, _other = evening.draw()
    last, _other = evening.now.matches_in(evening.now.rounds[-1])

    phone = joined(evening, last)

    assert "21 March 2031 · Round 3" in phone.reads(last)
    assert (phone.role(last), phone.role(first)) == ("table", "stranger")


def test_after_a_phone_is_shut_out_the_next_waits_for_the_desk(evening):
    match, _other = evening.draw()
    first = joined(evening, match)
    phones.shut_out(phones.at([match.id]).get())
    second = Phone()

    assert second.join(evening, match).url == reverse("seating:match", args=[match.id])

    assert "The desk has shut this phone out" in first.reads(match)
    assert "Waiting for the desk" in second.reads(match)
    assert (first.role(match), second.role(match)) == ("stranger", "stranger")
    phones.approve(phones.at([match.id]).last())
    assert "Start: Tressette to 21" in second.reads(match)
    first.join(evening, match)
    assert "Waiting for the desk" in first.reads(match)


def test_a_phone_whose_draw_was_withdrawn_is_sent_to_find_its_table(evening):
    match, _other = evening.draw()
    phone = joined(evening, match)

    evening.do(draws.withdraw, 1, None)

    assert "no longer in the draw. Find your table" in phone.reads(match)
    assert "no longer in the draw" in phone.taps("confirm", match)
