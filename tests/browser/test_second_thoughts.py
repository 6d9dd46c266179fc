"""Back, and numbers changed after a verdict, in a real browser."""

from playwright.sync_api import expect

from tests.games.pages.referee.bench import REVOKE, Bench
from tests.scoring.notation import hand, ruling


def test_back_after_a_points_ruling_does_not_offer_it_again(new_phone):
    bench = Bench(hand(9, 2))
    page = new_phone(bench.key)
    page.goto(bench.url)
    page.get_by_text("Points, a new deal or the game").click()
    page.get_by_role("link", name="Points for or against Anna").click()
    page.get_by_text("Table talk").click()
    page.get_by_role("button", name="Make this ruling").click()
    expect(page.get_by_text("The ruling is made.")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("That ruling has already been made.")).to_be_visible()
    assert bench.game.totals == (8, 2)


def test_a_forfeit_is_changed_after_the_next_hand_with_the_card_points_typed(new_phone):
    bench = Bench(*REVOKE, ruling("forfeit_hand", side=0), hand(5, 6))
    page = new_phone(bench.key)
    page.goto(bench.url)
    page.get_by_role("link", name="Change the ruling").click()
    page.get_by_role("link", name="The score stands").click()
    page.get_by_role("spinbutton", name="Anna / Carla").fill("8")
    page.get_by_role("spinbutton", name="Bruno / Dario").fill("3")
    expect(page.locator("#outcome .score")).to_have_text(["13", "9"])
    page.get_by_text("It made no difference").click()
    page.get_by_role("button", name="Change the ruling").click()
    expect(page.get_by_text("The ruling is changed.")).to_be_visible()
    assert bench.game.totals == (13, 9)


def test_a_verdict_on_paper_goes_while_its_numbers_are_changed(page):
    page.goto("/claim?target=21&before=19&aces=2&others=0&carried=0")
    verdict = page.get_by_text("Right: they have 21.")
    expect(verdict).to_be_visible()
    page.get_by_role("button", name="Aces: one less").click()
    expect(verdict).to_be_hidden()
    page.get_by_role("button", name="Give the verdict").click()
    expect(page.get_by_text("Wrong: 1 short of 21.")).to_be_visible()
    page.go_back()
    expect(verdict).to_be_visible()
    expect(page.get_by_role("spinbutton", name="Aces")).to_have_value("2")
