"""What a bought life costs, and what the consolation bracket wins. All are made up."""

from django.test import Client

from games.store.notices import fees
from scoring.tournament import buy_backs
from scoring.tournament.formats import bracket, lives
from scoring.tournament.plan import Format, SecondChance
from tests.games.files import readers
from tests.games.pages.desk.pages import text

CONSOLATION = {"format": Format.KNOCKOUT, "second_chance": SecondChance.CONSOLATION}


def write(cup, **typed):
    return text(cup.press("notice:edit", do="notice", typed=typed))


def with_a_life_bought(announced, **notice):
    cup = announced(4, format=Format.KNOCKOUT, buy_back_until=1)
    write(cup, **notice)
    cup.evening.draw()
    cup.evening.play()
    buyer = lives.may_buy(cup.evening.now)[0]
    cup.evening.do(buy_backs.buy, buyer)
    return cup, f"life-{buyer}"


def test_a_bought_life_has_a_price_of_its_own(announced):
    cup, payer = with_a_life_bought(announced, fee="20", life_fee="5")
    assert "A bought life 5 € for each pair" in text(Client().get(cup.url("notice:notice")))
    assert "Still owed 85 €" in text(cup.desk.get(cup.url("sign_up:fees")))
    cup.press("sign_up:fees", payer=payer)
    assert fees.paid(cup.id) == {payer: 5}


def test_without_a_price_a_life_costs_the_fee(announced):
    cup, payer = with_a_life_bought(announced, fee="20")
    cup.press("sign_up:fees", payer=payer)
    assert fees.paid(cup.id) == {payer: 20}


def test_whatever_is_free_is_owed_by_nobody(announced):
    cup, payer = with_a_life_bought(announced, fee="0", life_fee="5")
    assert "Have paid 1 of 1" in text(cup.press("sign_up:fees", payer=payer))


def test_the_consolations_prize_goes_to_its_winner(announced):
    cup = announced(8, **CONSOLATION)
    write(cup, fee="20", prizes="90%", consolation_prize="10%")
    poster = readers.squeezed(*readers.pages(cup.desk.get(cup.url("notice:poster")).content))
    assert readers.squeezed("Consolation prize 10% of the fees") in poster
    cup.press("sign_up:fees", payer="entrant-1")
    winner = bracket.consolation_winner(cup.evening.play_to_the_end())
    page = text(cup.desk.get(cup.url("sign_up:fees")))
    assert f"Consolation prize: 2 € (10% of the fees) Rossi{winner}" in page


def test_the_consolations_share_comes_out_of_the_same_fees(announced):
    page = write(announced(8, **CONSOLATION), prizes="70%\n30%", consolation_prize="10%")
    assert "These shares come to more than all the fees." in page


def test_a_plain_tournaments_notice_asks_about_neither(announced):
    cup = announced(8)
    page = text(cup.desk.get(cup.url("notice:edit")))
    assert "Consolation" not in page
    assert "life" not in page
