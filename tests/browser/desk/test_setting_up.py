"""A poster copied into the pages on a phone, where only the script shows the right options."""

from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role


def test_days_sets_and_points_by_the_score_are_set_up_and_read_back(new_phone):
    page = new_phone(keys.mint("club", Role.ORGANISER))
    page.goto("/desk/new")
    for fold in page.locator("#setup > .folds > details > summary").all():
        fold.click()
    expect(page.get_by_label("Group size")).to_be_hidden()
    page.get_by_label("Groups, then knockout").check()
    page.get_by_label("How many of each group go on?").fill("1")
    page.get_by_label("Other games, or sets").check()
    page.get_by_label("By the final score").check()
    for score, points in (("2–0", "3"), ("2–1", "2"), ("1–2", "1")):
        page.get_by_label(score, exact=True).fill(points)
    page.get_by_role("button", name="Add a day").click()
    page.locator("[name=who0]").select_option(label="Group A")
    page.locator("[name=day0]").fill("2031-08-04")
    expect(page.locator("#read-back")).to_contain_text("Group A: Monday 4 August 2031.")
    page.get_by_role("button", name="Next: the games").click()

    page.get_by_label("Game 1").select_option("treseta")
    for game, preset in (("Game 2", "briscola"), ("Game 3", "treseta")):
        page.get_by_role("button", name="Add a game").click()
        page.get_by_label(game).select_option(preset)
    page.locator("[name=leg3-target]").fill("51")
    briscola = page.locator(".leg").nth(1)
    briscola.get_by_text("More house rules").click()
    expect(briscola.get_by_label("A deal at 60–60")).to_be_visible()
    expect(briscola.get_by_label("Signals")).to_be_hidden()
    page.get_by_label("Best of these games").check()
    page.get_by_label("Sets in a match").fill("3")
    page.get_by_role("button", name="Save").click()
    said = page.locator("#first-check")
    expect(said).to_contain_text("A match is the best of 3 sets.")
    expect(said).to_contain_text("Tressette to 51 only if level.")
    expect(said).to_contain_text("2–0: 3; 2–1: 2; 1–2: 1")
