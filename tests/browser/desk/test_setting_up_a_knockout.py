"""The set-up form shows a knockout only the options that it uses."""

from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role


def test_a_knockout_of_ciapano_hides_the_rounds_and_the_match_points(new_phone):
    page = new_phone(keys.mint("club", Role.ORGANISER))
    page.goto("/desk/new")
    for fold in page.locator("#setup > .folds > details > summary").all():
        fold.click()
    page.locator("[name=rules-preset][value=ciapano]").check()
    page.locator("[name=by_tables]").check()
    expect(page.locator("#read-back")).to_contain_text("the best two of each table go on")
    expect(page.locator("[name=rounds]")).to_be_hidden()
    expect(page.get_by_text("Match points and tie-breaks")).to_be_hidden()


def test_a_knockout_chosen_before_ciapano_stays_one_and_can_be_unticked(new_phone):
    page = new_phone(keys.mint("club", Role.ORGANISER))
    page.goto("/desk/new")
    for fold in page.locator("#setup > .folds > details > summary").all():
        fold.click()
    page.locator("[name=format][value=knockout]").check()
    page.locator("[name=rules-preset][value=ciapano]").check()
    expect(page.locator("[name=by_tables]")).to_be_checked()
    expect(page.locator("#advice")).to_contain_text("Knockout")
    page.locator("[name=by_tables]").uncheck()
    expect(page.locator("#advice")).to_contain_text("Individual")


def test_only_a_knockout_is_asked_about_losers_and_only_a_bought_life_about_its_round(new_phone):
    page = new_phone(keys.mint("club", Role.ORGANISER))
    page.goto("/desk/new")
    for fold in page.locator("#setup > .folds > details > summary").all():
        fold.click()
    losing, until = page.get_by_label("Whoever loses…"), page.get_by_label("Last round in which")
    expect(losing).to_be_hidden()
    page.locator("[name=format][value=knockout]").check()
    expect(until).to_be_hidden()
    losing.select_option(label="may buy another life")
    until.fill("2")
    expect(page.locator("#read-back")).to_contain_text("by its round 2 may buy one more life")
