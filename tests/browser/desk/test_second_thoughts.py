"""Where a page asks before it acts: an odd score, and a list that has moved on."""

from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role
from scoring.tournament import entrants
from tests.browser.table.scorer import Game
from tests.games.store.tournaments.evening import Evening


def test_the_table_is_asked_about_an_odd_paper_result_and_about_any_when_offline(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.tap("More", "Final score from paper")
    scorer.sheet.get_by_label("Anna / Carla").fill("211")
    scorer.sheet.get_by_label("Bruno / Dario").fill("15")
    scorer.tap("Save the final score")
    expect(scorer.sheet).to_contain_text("Is 211–15 right? That is too far past 21.")
    scorer.tap("Change it")
    scorer.sheet.get_by_label("Anna / Carla").fill("21")
    page.route("**/ending?*", lambda route: route.abort())
    scorer.tap("Save the final score", "Yes, it ended 21–15")
    scorer.sees("Anna / Carla win.")
    assert [entry["points"] for entry in game.entries] == [[21, 15]]


def test_a_check_in_from_a_list_that_has_lost_its_stream_says_why_it_is_refused(new_phone):
    evening = Evening(0)
    evening.enter(20, present=False)
    door = new_phone(keys.mint(keys.CLUB, Role.ORGANISER))
    door.route("**/live/**", lambda route: route.abort())
    door.goto(f"/desk/{evening.id}/entrants")
    evening.do(entrants.withdraw, 9)
    door.locator("#check-9").click()
    expect(door.get_by_role("alert")).to_contain_text("Rossi9 / Neri9: Withdrawn.")
    expect(door.get_by_role("alert")).to_be_in_viewport()
    assert not evening.now.entrants[9].is_present
