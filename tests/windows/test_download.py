"""The Windows download, from a double-click on Arbitro.exe. All players are made up."""

import json
import os
import shutil
import threading
from contextlib import suppress
from itertools import count
from zipfile import ZipFile

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from games.management.windows.executable import unpack_first
from tests.browser.chromium import find_chromium
from tests.games.files import readers
from tests.games.pages.desk.pages import pairs
from tests.games.pages.playout.hands import query, whole_hand
from tests.server import ROOT
from tests.windows.laptop import in_italian
from tests.windows.wine import PATIENCE, eventually

pytestmark = [pytest.mark.wine, pytest.mark.timeout(4 * PATIENCE)]

RUNNING = "Arbitro is running"
PLAYERS = {"players": ["Niccolò", "Šime", "Carla", "Dario"]}


def new_game(phone):
    game = phone.post("/api/v1/games", json=PLAYERS).raise_for_status().json()
    phone.headers["Authorization"] = f"Bearer {game['table_key']}"
    return f"/api/v1/games/{game['id']}"


def record_a_hand(phone, game, after=0):
    sent = {"id": f"hand {after}", "after": after, "entry": {"type": "hand", "points": [6, 5]}}
    phone.post(f"{game}/entries", json=sent).raise_for_status()


def play_a_hand(laptop):
    with laptop.phone() as phone:
        game = new_game(phone)
        record_a_hand(phone, game)
    return game


def totals(laptop, game):
    with laptop.phone() as phone:
        return phone.get(game).raise_for_status().json()["totals"]


def assert_stopped_cleanly(laptop, game):
    """The newest backup has the game's hand, and so has the database without its journal."""
    with ZipFile(max((laptop.data / "backups").iterdir())) as backup:
        events = backup.read("games_event.jsonl").decode().replace("-", "")
    assert events.count(game.rpartition("/")[2].replace("-", "")) >= 2
    assert not any(journal.stat().st_size for journal in laptop.data.glob("*-wal"))


def test_the_zip_is_small_and_has_our_icon_and_every_licence(download):
    with ZipFile(download) as archive:
        names, program = archive.namelist(), archive.read("Arbitro.exe")
    libraries = {name.split("/")[2] for name in names if name.endswith(".dist-info/METADATA")}
    noticed = {name.split("/")[1] for name in names if name.startswith("licences/")}
    without = {name.removesuffix(".dist-info") for name in libraries} - noticed

    assert download.stat().st_size <= 100e6
    assert {name.split("/")[0] for name in names} == {"Arbitro.exe", "licences", "program"}
    assert b"\x89PNG" in program
    assert [name.split("-")[0] for name in without] == ["arbitro"]
    assert {"python", "openssl", "vc14_runtime"} <= {name.split("-")[0] for name in noticed}


def test_the_first_evening_goes_from_naming_the_club_to_a_drawn_round(laptop, download):
    def press(*names):
        for name in names:
            page.get_by_role("main").locator("a, button").filter(has_text=name).first.click()
            page.wait_for_load_state()

    def new_page(link):
        page = browser.new_page(locale="en")
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(link)
        return page

    first, link = laptop.start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = new_page(link)
        page.get_by_label("Name of the club").fill("Caffè Šimić")
        page.get_by_label("Password").fill("tre due asso re")
        press("Save", "Tournaments", "New tournament")
        page.get_by_role("spinbutton", name="How many pairs?").fill("16")
        page.get_by_text("Swiss, ").wait_for()
        press("Next: the entrants")
        page.get_by_label("Type or paste the list").fill(pairs(16))
        press("Check the list", "Add 16 pairs", "Draw round 1", "Publish the draw")
        page.get_by_label("Paper result of table").wait_for()
        papers = page.url.replace("/desk/", "/t/") + "papers/"
        printed = page.request.get(papers + "pairings.pdf", timeout=PATIENCE * 1000).body()
        assert "Rossiab" in readers.pages(printed)[0]
        assert readers.sheets(
            page.request.get(papers + "tournament.xlsx", timeout=PATIENCE * 1000).body()
        )

        assert laptop.double_click().wait(timeout=PATIENCE) == 0
        new_page(laptop.wine.next_link()).get_by_text("16 entrants").wait_for()

        game = play_a_hand(laptop)
        laptop.window(RUNNING, "close")
        assert first.wait(timeout=PATIENCE) == 0
        assert_stopped_cleanly(laptop, game)

        laptop.folder = laptop.wine.unpack(download, "Arbitro nuovo")
        page = new_page(laptop.start()[1])
        page.get_by_text("16 entrants").wait_for()
        page.goto(f"{laptop.address}/help/")
        expect(page.locator("main img").first).not_to_have_js_property("naturalWidth", 0)
    assert "Traceback" not in (laptop.data / "arbitro.log").read_text(encoding="utf-8")


def test_shutting_the_computer_down_is_a_clean_stop(laptop):
    arbitro, _ = laptop.start()
    game = play_a_hand(laptop)

    laptop.window(RUNNING, "shut down")

    arbitro.wait(timeout=PATIENCE)
    assert_stopped_cleanly(laptop, game)


def test_closing_the_console_of_serve_is_a_clean_stop(laptop):
    console = laptop.start_in_a_console()
    game = play_a_hand(laptop)

    os.write(console.stdin.fileno(), b"\n")

    assert console.wait(timeout=PATIENCE) == 0
    assert_stopped_cleanly(laptop, game)


def test_a_long_search_shows_its_progress_and_ends_when_it_is_cancelled(laptop):
    laptop.start()
    endless = "/playout" + query(whole_hand(1, seats=3))
    with laptop.phone() as phone:
        with phone.stream("GET", endless, headers={"X-Search": "1"}) as answer:
            lines = answer.iter_lines()
            assert json.loads(next(lines))["state"] == "searching"
            assert len(laptop.searches()) == 1

        eventually(lambda: not laptop.searches(), seconds=15)  # its budget would last minutes
        assert phone.get("/health").is_success


def test_a_kill_in_mid_play_loses_no_acknowledged_entry(laptop):
    arbitro, _ = laptop.start()
    acknowledged = {}

    def play():
        with laptop.phone() as phone, suppress(httpx.TransportError):
            for number in count():
                if number % 3 == 0:
                    game = new_game(phone)
                record_a_hand(phone, game, after=number % 3)
                acknowledged[game] = number % 3 + 1

    table = threading.Thread(target=play)
    table.start()
    eventually(lambda: len(acknowledged) > 4)
    arbitro.kill()
    table.join()
    laptop.start()

    for game, hands in acknowledged.items():
        assert totals(laptop, game)[0] in (6 * hands, 6 * hands + 6)
    laptop.command("verify")


def test_a_damaged_club_is_restored_by_a_button_and_any_backup_by_dropping_it(laptop):
    arbitro, link = laptop.start()
    early = play_a_hand(laptop)
    copy = laptop.wine.drive / "copia di sicurezza.zip"
    copy.write_bytes(laptop.organiser(link).get("/club/backup.zip").raise_for_status().content)
    late = play_a_hand(laptop)
    laptop.press(RUNNING, "Stop Arbitro")
    assert arbitro.wait(timeout=PATIENCE) == 0
    assert_stopped_cleanly(laptop, late)
    database = laptop.data / "arbitro.sqlite3"
    database.write_bytes(database.read_bytes()[:-2000])

    arbitro = laptop.double_click()
    laptop.press("The club’s data is damaged.", "Restore this backup")
    laptop.wine.next_link()
    assert totals(laptop, late) == [6, 5]
    laptop.press(RUNNING, "Stop Arbitro")
    arbitro.wait(timeout=PATIENCE)

    laptop.double_click(rf"C:\{copy.name}")
    laptop.press(copy.name, "Restore this backup")
    laptop.wine.next_link()
    assert totals(laptop, early) == [6, 5]
    with pytest.raises(httpx.HTTPStatusError, match="404"):
        totals(laptop, late)


def test_a_club_of_the_first_release_is_moved_out_of_appdata(laptop):
    kept, old = ROOT / "tests/formats/v1", laptop.wine.home / "AppData/Local/arbitro"
    with ZipFile(kept / "database.zip") as archive:
        archive.extractall(old)

    laptop.start()

    assert not old.exists()
    assert list(laptop.data.glob("backups/*before-upgrade.zip"))
    with laptop.phone() as phone:
        for game, score in json.loads((kept / "scores.json").read_bytes())["games"].items():
            state = phone.get(f"/api/v1/games/{game}").json()
            assert (state["players"], state["winners"]) == (score["players"], score["winners"])
    laptop.command("verify")


def test_from_inside_the_zip_it_says_what_to_do(laptop):
    """Explorer then unpacks only the file that was clicked."""
    alone = laptop.wine.home / "Temp" / "Temp1_Arbitro.zip"
    alone.mkdir(parents=True)
    arbitro = laptop.wine.start(shutil.copy(laptop.folder / "Arbitro.exe", alone))
    laptop.started.append(arbitro)

    assert in_italian(unpack_first()) in laptop.window(unpack_first(), "close")
    assert arbitro.wait(timeout=PATIENCE) == 1
