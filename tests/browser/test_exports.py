"""Importing a record and fetching a tournament's papers, from a phone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role
from tests.games.files.games import PLAYERS, hand
from tests.games.files.readers import sheets
from tests.games.store.tournaments.evening import Evening


def test_a_refused_record_is_mended_in_its_box_and_opens_as_a_game(page):
    page.goto("/")
    page.locator(".site-menu summary").click()
    page.get_by_role("link", name="Import a game").click()
    box = page.get_by_label("Or paste the record")
    box.fill(json.dumps({"players": PLAYERS, "entries": [hand(7, 4), hand(7, 5)]}))
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Entry 2 of the record: These add up to 12")).to_be_visible()
    box.fill(box.input_value().replace("[7, 5]", "[6, 5]"))
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("main")).to_contain_text("13")


def test_the_organiser_picks_a_round_and_downloads_the_workbook(new_phone):
    evening = Evening()
    for _ in range(2):
        evening.draw()
        evening.play()
    page = new_phone(key=keys.mint("club", Role.ORGANISER))
    page.goto(f"/t/{evening.id}/papers")
    page.get_by_role("link", name="Round 1").click()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Workbook").click()
    assert download.value.suggested_filename == "workbook-friday-cup.xlsx"
    assert len(sheets(Path(download.value.path()).read_bytes())["Standings"]) == 1 + 4
