"""Signing up from a phone, the desk's answer, and the fees. The players are made up."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.reports.tournaments.names import entrant_names
from games.store.access import throttle
from games.store.notices import fees, notices, sign_ups
from games.store.notices.models import Notice
from games.store.people.models import Person
from scoring.rules import EVERY_PRESET
from scoring.tournament import entrants, singles
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format
from tests.games.pages.desk.pages import text


def test_sign_up_is_off_until_the_organiser_turns_it_on(announced):
    cup = announced()
    Notice.objects.all().delete()
    cup.press("notice:edit", do="notice", typed={"place": "Bar Sport"})
    assert "Sign-up is closed" in text(cup.sign_up())
    assert not sign_ups.of(cup.id)


def test_a_named_team_is_nobody_until_it_is_accepted_and_is_then_expected(announced):
    cup = announced()
    page = cup.sign_up(team="Assi")
    assert "still to accept" in text(page)
    assert not Person.objects.exists()
    cup.press("sign_up:list", do="accept")
    assert "You are in" in text(Client().get(page.request["PATH_INFO"]))
    assert "Assi Pia Re Ivo Lupo Check in" in text(cup.desk.get(cup.url("desk:entrants")))


def test_a_double_tap_signs_up_once_even_across_the_deadline(announced):
    cup = announced()
    first = cup.sign_up()
    notices.change(cup.id, deadline=timezone.now() - timedelta(seconds=1))
    second = cup.sign_up("ivo lupo", "Pia Re", "000-5550100")
    assert first.redirect_chain == second.redirect_chain
    assert "Sign-up is closed" in text(cup.sign_up("Ada Bo"))
    assert sign_ups.of(cup.id).count() == 1


def test_without_a_deadline_the_first_draw_closes_it(announced):
    cup = announced(4)
    cup.evening.draw()
    assert cup.sign_up().status_code == 422


def test_the_waiting_list_moves_up_when_a_place_comes_free(announced):
    cup = announced(1, notice={"most": 2})
    cup.sign_up()
    page = cup.sign_up("Ada Bo", "Eva Fo")
    assert "number 1 on the waiting list" in text(page)
    cup.answer(0)
    assert "Every place is taken" in text(cup.answer(1))
    cup.evening.do(entrants.remove, 1)
    assert "still to accept" in text(Client().get(page.request["PATH_INFO"]))
    cup.answer(1)
    assert len(cup.evening.now.entrants) == 2


def test_a_declined_pair_is_told_and_can_still_be_accepted(announced):
    cup = announced()
    address = cup.sign_up().request["PATH_INFO"]
    cup.answer(0, "decline")
    assert "was not accepted" in text(Client().get(address))
    cup.answer(0)
    assert "You are in" in text(Client().get(address))


def test_a_member_is_recognised_and_a_near_name_is_asked_about(announced):
    cup = announced()
    known = [Person.objects.create(name=one, member=True).pk for one in ("Pia Re", "Niccolò Ferri")]
    cup.sign_up("re pia", "Nicolò Ferri")
    assert "Which Nicolò Ferri is this?" in text(cup.press("sign_up:list", do="accept"))
    assert not cup.evening.now.entrants
    cup.answer(0, **{"who-1": known[1]})
    assert list(cup.evening.now.entrants[1].players) == known


def test_the_surname_has_a_field_of_its_own(announced):
    cup = announced()
    assert cup.sign_up("Giuseppe").status_code == 422
    cup.sign_up("Giuseppe Verdi")
    cup.answer(0)
    assert str(entrant_names(cup.evening.now)[1]) == "Verdi / Lupo"


def test_one_name_for_both_players_is_a_question_for_the_sender_and_for_the_desk(announced):
    cup = announced()
    assert "really called the same as you?" in text(cup.sign_up("Pia Re", "pia re"))
    assert not sign_ups.of(cup.id)
    cup.sign_up("Pia Re", "Pia Re", namesakes="on")
    assert "Which Pia Re is this?" in text(cup.answer(0))
    assert not Person.objects.exists()
    cup.answer(0, **{"who-0": "new", "who-1": "new"})
    assert len(set(cup.evening.now.entrants[1].players)) == 2


def test_singles_sign_up_alone_and_stay_paid_after_the_lot(announced):
    cup = announced(notice={"fee": 5}, pairs_by_lot=True)
    for index, name in enumerate(("Pia Re", "Ivo Lupo")):
        cup.sign_up(name, partner="")
        cup.answer(index)
    cup.press("sign_up:fees", paid=True)
    cup.evening.do(singles.draw_pairs, cup.evening.rng)
    assert "In the box 5 € Have paid 1 of 2" in text(cup.desk.get(cup.url("sign_up:fees")))


@pytest.mark.parametrize("contact", ["", "call me", "12345", "1" * 16, "<b>0005550100"])
def test_a_bad_number_is_refused_and_the_names_stay_in_the_form(announced, contact):
    answer = announced().sign_up(contact=contact)
    assert answer.status_code == 422
    assert 'value="Lupo"' in answer.text


def test_one_address_can_only_sign_up_so_often(announced, monkeypatch):
    monkeypatch.setattr(throttle, "SIGN_UPS", throttle.SIGN_UPS._replace(most=1))
    cup = announced()
    cup.sign_up()
    answer = cup.sign_up("Ada Bo")
    assert (answer.status_code, sign_ups.of(cup.id).count()) == (429, 1)
    assert 'value="Bo"' in answer.text


def test_the_sum_keeps_what_each_paid_and_the_prizes_share_it(announced):
    cup = announced(3, notice={"fee": 20, "prizes": "50%\nA ham"})
    cup.press("sign_up:fees", payer="entrant-1")
    notices.change(cup.id, fee="12.55")
    cup.evening.do(entrants.remove, 1)
    page = text(cup.press("sign_up:fees", payer="entrant-2"))
    assert "In the box 32.55 € Have paid 1 of 2 Still owed 12.55 €" in page
    assert "16.27 € (50% of the fees) A ham" in page
    assert "In the box 12.55 €" in text(cup.press("sign_up:fees", payer="entrant-1"))


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("300 555 0100", "+39 300 5550100", 1),
        ("0039 300 555 0100", "3005550100", 1),
        ("0039 300 555 0100", "+39 3005550100", 1),
        ("39 300 555 0100", "+39 3005550100", 1),
        ("+39 06 555 0100", "06 555 0100", 1),
        ("091 555 0100", "+385 91 555 0100", 1),
        ("+41 (0)79 555 0100", "+41 79 555 0100", 1),
        ("300 555 0100", "555 0100", 2),
        ("+39 300 555 0100", "555 0100", 2),
        ("+39 300 555 0100", "+33 300 555 0100", 2),
    ],
)
def test_a_country_prefix_does_not_make_another_number(announced, first, second, count):
    cup = announced()
    cup.sign_up(contact=first)
    cup.sign_up("Lupo Ivo", "Pia Re", second)
    assert sign_ups.of(cup.id).count() == count


def test_the_desk_sees_which_names_repeat_and_declines_a_duplicate_in_one_tap(announced):
    cup = announced(1)
    cup.sign_up()
    cup.sign_up("Lupo Ivo", "Pia Re", "000 555 0199")
    cup.sign_up("Ada Bo", "Anna Rossi1")
    page = text(cup.desk.get(cup.url("sign_up:list")))
    assert "0100 Accept Lupo Ivo" in page
    assert "0199 Also in another sign-up: Lupo Ivo, Pia Re Decline" in page
    assert "Already entered: Anna Rossi1 Accept" in page
    cup.press("sign_up:list", do="decline")
    assert [one.answer for one in sign_ups.of(cup.id)] == ["none", "declined", "none"]


def test_a_duplicate_learns_of_the_first_only_once_its_names_are_public(announced):
    cup = announced()
    cup.sign_up()
    twin = cup.sign_up("Ivo Lupo", "Pia Re", "000 555 0199").request["PATH_INFO"]
    other = cup.sign_up("Ada Bo", "Eva Fo").request["PATH_INFO"]

    def said(address):
        return text(Client().get(address)).replace("Ivo Lupo / Pia Re", "Ada Bo / Eva Fo")

    assert said(twin) == said(other)
    cup.answer(1, "decline")
    cup.answer(2, "decline")
    assert said(twin) == said(other)
    assert "keep your place" not in said(twin)
    cup.answer(0)
    assert "already on the list of entrants" in said(twin)
    assert "was not accepted" in said(other)


def test_a_single_is_not_given_away_before_the_lot_names_him(announced):
    cup = announced(pairs_by_lot=True)
    cup.sign_up("Pia Re", partner="")
    cup.answer(0)
    assert "still to accept" in text(cup.sign_up("Pia Re", partner="", contact="000 555 0199"))


def test_the_desk_is_told_who_waits_and_who_has_left(announced):
    cup = announced(1, notice={"most": 2})
    cup.sign_up()
    cup.sign_up("Ada Bo", "Eva Fo")
    waiting = cup.url("sign_up:answer", sign_ups.of(cup.id)[1].pk)
    assert "number 1 on the waiting list. Accepting them" in text(cup.desk.get(waiting))
    cup.answer(0)
    assert "Every place is taken" in text(cup.desk.get(waiting))
    desk = text(cup.desk.get(cup.url("desk:desk")))
    assert "1 sign-up is on the waiting list" in desk
    assert "no answer yet" not in desk
    cup.evening.do(entrants.withdraw, 2)
    assert "1 sign-up has no answer yet" in text(cup.desk.get(cup.url("desk:desk")))
    assert "No longer entered Pia Re" in text(cup.desk.get(cup.url("sign_up:list")))


@pytest.mark.parametrize(
    ("prizes", "third"),
    [
        ("50%\n30%\n20%", "16 € (20% of the fees) Shared: 8 € for each pair."),
        ("50\n30\n15\n10,50", "15 € + 10,50 € Shared: 12.75 € for each pair."),
        ("A cup\nA ham\nWine", "Wine To be divided between them."),
    ],
)
def test_those_who_share_a_place_share_its_prizes(announced, prizes, third):
    cup = announced(4, notice={"fee": 20, "prizes": prizes}, format=Format.KNOCKOUT)
    for payer in fees.payers(cup.evening.now):
        fees.tick(cup.id, payer, 20)
    notice = text(cup.desk.get(cup.url("notice:notice")))
    assert notice.count("divided if the place is shared") == prizes.count("\n") - 1
    places = cup.evening.play_to_the_end().places
    names = " ".join(f"Rossi{one.entrant} / Neri{one.entrant}" for one in places[2:])
    page = cup.desk.get(cup.url("sign_up:fees"))
    assert f"{third} {names}" in text(page)
    assert page.text.count('<li value="3">') == 1
    assert names in text(Client().get(cup.url("notice:notice")))


def test_a_third_place_that_is_played_for_is_not_said_to_be_shared(announced):
    cup = announced(4, notice={"prizes": "3\n2\n1"}, format=Format.KNOCKOUT, third_place=True)
    assert "divided" not in text(cup.desk.get(cup.url("notice:notice")))


def test_a_ciapano_knockout_says_that_its_lower_places_may_be_shared(announced):
    ciapano = MatchPlan((Leg(EVERY_PRESET["ciapano"]),))
    options = {"format": Format.KNOCKOUT, "match": ciapano, "entrant_size": 1}
    cup = announced(8, notice={"prizes": "5\n4\n3\n2\n1"}, **options)
    assert text(cup.desk.get(cup.url("notice:notice"))).count("divided if") == 2
