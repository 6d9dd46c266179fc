"""Takes the manual's pictures, from the demo. Run: python -m tests.browser.screenshots"""

import os
import re
import subprocess
from itertools import takewhile
from tempfile import TemporaryDirectory

import django
from playwright.sync_api import expect, sync_playwright

from tests.postgres import free_port
from tests.server import MANAGE, ROOT

PICTURES = ROOT / "docs" / "pictures"
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def links_of(demo):
    """By the first words of their labels."""
    banner = "".join(takewhile(lambda line: "Ctrl+C" not in line, demo.stdout))
    if links := re.findall(r"^(\S+ \w+).*\n  (http://\S+)", banner, re.MULTILINE):
        return dict(links)
    raise RuntimeError("The demo did not start.")


def take(open_page, links):
    from tests.browser.table.scorer import Scorer

    def shoot(page, name):
        page.wait_for_timeout(500)  # for the live stream, and any animation
        page.screenshot(path=PICTURES / f"{name}.png")

    desk = open_page(links["The organiser"])
    expect(desk.get_by_text("Disputed").first).to_be_visible()
    shoot(desk, "desk")
    referee = open_page(links["The referee"])
    referee.get_by_role("link", name="Revoke").first.click()
    shoot(referee, "referee")
    shoot(open_page(links["The hall"], **PROJECTOR), "hall")
    shoot(open_page(links["Play it"]), "playout")
    member = open_page(links["Roll of"])
    member.locator("main a[href*='/members/']").first.click()
    shoot(member, "member")

    friends = open_page(links["Friends in"])
    scorer = Scorer(friends)
    scorer.key("Ada", 5)
    shoot(friends, "totals")
    scorer.tap("Save", "Trick by trick")
    scorer.play("3C AC KC 4C 2D JD AD 5D")
    scorer.waits_until_saved()
    scorer.tap("Fuori!", "Beppe", "Yes")
    expect(friends.locator(".verdict .sum")).to_be_visible()
    shoot(friends, "claim")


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
