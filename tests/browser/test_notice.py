"""From the notice to the fee, on the organiser's phone and a made-up player's."""

from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role
from games.store.notices import notices
from tests.games.store.tournaments.evening import Evening


def test_a_pair_signs_up_is_accepted_and_pays(new_phone):
    cup = Evening(3, visibility="private")
    desk, player = new_phone(keys.mint(keys.CLUB, Role.ORGANISER)), new_phone()
    desk.goto(f"/desk/{cup.id}/notice")
    desk.get_by_label("Where").fill("Bar Sport, Via Roma 12")
    desk.get_by_label("Fee for each pair").fill("20")
    desk.get_by_label("Prizes").fill("50%\nA ham\nTwo bottles of wine")
    desk.get_by_label("The most pairs").fill("4")
    desk.get_by_label("Last day to enter").fill("2099-03-05")
    desk.get_by_label("Players may sign up").check()
    desk.get_by_role("button", name="Save").click()
    desk.get_by_role("button", name="Announce it").click()
    expect(desk.get_by_role("heading", name="Everyone can see it")).to_be_visible()

    desk.goto(f"/desk/{cup.id}/entrants")
    desk.get_by_role("link", name="Sign-ups").click()
    expect(desk.get_by_text("Nobody is waiting")).to_be_visible()

    player.goto(f"/t/{cup.id}/")
    player.get_by_role("link", name="Sign up").click()
    player.get_by_label("Your first name").fill("Pia")
    player.get_by_label("Your surname").fill("Re")
    player.get_by_label("Your partner's first name").fill("Ivo")
    player.get_by_label("Your partner's surname").fill("Lupo")
    player.get_by_label("Phone number").fill("000 555 0100")
    player.get_by_role("button", name="Sign up").click()
    expect(player.get_by_text("still to accept")).to_be_visible()

    desk.get_by_role("button", name="Accept").click()
    expect(desk.get_by_role("heading", name="Accepted")).to_be_visible()
    desk.goto(f"/desk/{cup.id}/fees")
    tick = desk.locator("#paid-entrant-4")
    tick.click()
    expect(desk.get_by_text("10 € (50% of the fees)")).to_be_visible()
    expect(tick).to_have_attribute("aria-pressed", "true")


def test_the_way_to_sign_up_is_on_the_first_screen(new_phone):
    cup, player = Evening(3), new_phone(locale="it")
    notices.change(cup.id, takes_sign_ups=True, place="Bar Sport, " * 10, times="Alle 21, " * 12)
    for page in ("", "notice"):
        player.goto(f"/t/{cup.id}/{page}")
        expect(player.get_by_role("link", name="Iscriviti")).to_be_in_viewport(ratio=1)
