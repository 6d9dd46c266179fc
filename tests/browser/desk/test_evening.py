"""A volunteer's evening in a browser, and the desk as it changes under their eyes."""

import re

from playwright.sync_api import expect

from games.reports.tournaments.links import card_path
from games.store.access import keys
from games.store.access.roles import Role
from games.store.tournaments import codes
from tests.games.store.tournaments.evening import Evening
from tests.server import Server

PASTED = """Friday's pairs
1. Anna Rossi - Bruno Conti
2. Carla Bo - Dino Re
3. Elsa Riva - Fabio Greco
4. Gina Sala - Ivo Šimić
"""


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def type_a_result(page, table, first, second):
    """From the desk's table field and back to it, by the keyboard alone."""
    expect(page.get_by_label("Paper result of table")).to_be_focused()
    page.keyboard.type(f"{table}\n")
    expect(page.get_by_role("spinbutton").first).to_be_focused()
    expect(page.get_by_role("heading", name=f"Table {table}")).to_be_visible()
    page.keyboard.type(str(first))
    page.keyboard.press("Tab")
    page.keyboard.type(f"{second}\n")
    expect(page.get_by_text(re.compile(f"Saved.*{first}–{second}"))).to_be_visible()


def test_a_tournament_runs_from_the_first_link_to_the_winner(new_phone, tmp_path):
    with Server(tmp_path) as club:
        page = new_phone(base_url=club.url)
        page.goto(re.search(r"/\S*#key=\S+", club.output.replace(club.url, ""))[0])
        press(page, "Use it here")
        page.get_by_label("name").fill("Bar Sport")
        page.get_by_label("Password").fill("tre due asso re")
        press(page, "Save")
        page.get_by_role("main").get_by_role("link", name="Tournaments").click()
        press(page, "New tournament")
        page.wait_for_load_state()  # or the advice would not yet be listening

        page.get_by_role("spinbutton", name="How many pairs?").fill("4")
        expect(page.get_by_text("Round robin, 6 rounds")).to_be_visible()
        page.get_by_text("Format, tables and clock").click()
        page.get_by_role("radio", name="Knockout Whoever").check()
        expect(page.get_by_text("Knockout, 2 rounds")).to_be_visible()
        press(page, "Next: the entrants")

        page.get_by_label("Type or paste the list").fill(PASTED)
        press(page, "Check the list")
        press(page, "Add 4 pairs")
        press(page, "Draw round 1")
        press(page, "Publish the draw")
        page.get_by_label("Paper result of table").focus()
        type_a_result(page, 1, 21, 15)
        type_a_result(page, 2, 9, 22)

        expect(page.get_by_role("heading", name="Final", level=1)).to_be_visible()
        winner = page.locator(".winners button").last.inner_text().strip()
        page.get_by_label("Paper result of table").focus()
        type_a_result(page, 1, 20, 21)
        press(page, "Finish the tournament")
        expect(page.locator(".podium li").first).to_have_text(f"1 {winner}")
        with page.expect_download() as backup:
            press(page, "Download a backup")
        assert backup.value.suggested_filename.endswith(".zip")


def test_the_desk_sees_phones_join_and_shuts_one_out_without_reloading(new_phone):
    evening = Evening(4)
    match, _ = evening.draw()
    card = codes.table_cards(evening.id, evening.now)[1]
    desk = new_phone(keys.mint(keys.CLUB, Role.ORGANISER))
    desk.goto(f"/desk/{evening.id}/")
    desk.get_by_label("Paper result of table").fill("2")

    def join():
        phone = new_phone()
        phone.goto(card_path(card))
        press(phone, "That's us")

    join()
    join()
    expect(desk.locator(f"#match-{match.id}")).to_contain_text("2 phones")
    expect(desk.get_by_label("Paper result of table")).to_have_value("2")

    desk.locator(f"#match-{match.id}").click()
    press(desk, "Shut out")
    expect(desk.get_by_role("button", name="Shut out")).to_have_count(1)
    join()
    press(desk, "Let in")
    expect(desk.get_by_text("Joined at")).to_have_count(2)


def test_checking_in_redraws_the_list_in_place_and_on_a_second_phone(new_phone):
    evening = Evening(0)
    evening.enter(20, present=False)
    door, desk = (new_phone(keys.mint(keys.CLUB, Role.ORGANISER)) for _ in range(2))
    for page in (desk, door):
        page.goto(f"/desk/{evening.id}/entrants")
    door.locator("#check-9").click()
    expect(desk.get_by_text("Checked in: 1 of 20")).to_be_visible()
    expect(door.locator("#check-9")).to_have_attribute("aria-pressed", "true")
    expect(door.locator("#check-9")).to_be_in_viewport()
    door.locator("#check-9").click()
    expect(desk.get_by_text("Checked in: 0 of 20")).to_be_visible()
