"""Takes the manual's pictures, from the demo. Run: python -m tests.browser.screenshots"""

import os
import re
import subprocess
from tempfile import TemporaryDirectory

import django
from playwright.sync_api import expect, sync_playwright

from tests.postgres import free_port
from tests.server import MANAGE, ROOT

PICTURES = ROOT / "docs" / "pictures"
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def links_of(demo):
    """The desk's, the referee's, the hall screen's, a player's and a table's."""
    links = []
    while len(links) < 5:
        line = demo.stdout.readline()
        if not line:
            raise RuntimeError("The demo did not start.")
        links += re.findall(r"http://\S+", line)
    return links


def take(open_page, links):
    from tests.browser.table.scorer import Scorer

    def shoot(page, name):
        page.wait_for_timeout(500)  # for the live stream, and any animation
        page.screenshot(path=PICTURES / f"{name}.png")

    desk_link, queue_link, hall_link, _player_link, table_link = links
    desk = open_page(desk_link)
    expect(desk.get_by_text("Disputed").first).to_be_visible()
    shoot(desk, "desk")
    referee = open_page(queue_link)
    referee.get_by_role("link", name="Revoke").first.click()
    shoot(referee, "referee")
    shoot(open_page(hall_link, **PROJECTOR), "hall")

    table = open_page(table_link)
    table.locator("main .button.primary").click()
    scorer = Scorer(table)
    first_side = table.locator(".scoreboard").inner_text().split()[0]
    scorer.enter_hand(9, first_side)
    scorer.waits_until_saved()
    scorer.key(first_side, 9)
    shoot(table, "totals")
    scorer.tap("Save", "Trick by trick")
    scorer.play("3C AC KC 4C 2D JD")
    shoot(table, "tricks")
    scorer.play("AD 5D")
    scorer.waits_until_saved()
    scorer.tap("Fuori!", first_side, "Yes")
    expect(table.locator(".verdict .sum")).to_be_visible()
    shoot(table, "claim")


def main():
    from tests.browser.conftest import PHONE, find_chromium

    command = [*MANAGE, "demo", "--host=127.0.0.1", f"--port={free_port()}"]
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    with (
        subprocess.Popen(
            command, stdout=subprocess.PIPE, env=environment, encoding="utf-8"
        ) as demo,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())

        def open_page(link, **screen):
            page = browser.new_page(locale="en", **screen or PHONE, device_scale_factor=1.5)
            page.goto(link)
            return page

        try:
            take(open_page, links_of(demo))
        finally:
            demo.terminate()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(ARBITRO_DATA=folder, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        main()
