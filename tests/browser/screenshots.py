"""Takes the manual's pictures, from the demo. Run: python -m tests.browser.screenshots"""

import os
import re
import subprocess
from itertools import takewhile
from tempfile import TemporaryDirectory

import django
from django.utils import translation
from playwright.sync_api import expect, sync_playwright

from tests.browser.laptop import LAPTOP
from tests.postgres import free_port
from tests.server import MANAGE, ROOT, Server

PICTURES = ROOT / "docs" / "pictures"
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
SMALL_LAPTOP = {"viewport": {"width": 860, "height": 560}, "device_scale_factor": 0.85}
MADE_UP_PAIRS = """Anna Rossi - Bruno Conti
Carla Bo - Dino Re
Elsa Riva - Fabio Greco
Gina Sala - Ivo Ferri
Lia Monti - Mario Gallo
Nina Costa - Oreste Villa
Pia Longo - Remo Serra
Sara Testa - Ugo Fabbri"""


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
    scorer.tap("Save", "More", "Trick by trick")
    scorer.play("3C AC KC 4C 2D JD AD 5D")
    scorer.waits_until_saved()
    scorer.tap("Fuori!", "Beppe", "Yes")
    expect(friends.locator(".verdict .sum")).to_be_visible()
    shoot(friends, "claim")


def take_the_first_evening(browser, language):
    """On a laptop, from a new club: small pictures, since every installation carries them."""

    def said(words):
        with translation.override(language):
            return translation.gettext(words)

    def press(*names):
        for name in names:
            page.locator("main :is(a, button)").filter(has_text=said(name)).first.click()
            page.wait_for_load_state()
            page.wait_for_timeout(600)  # or the next tap would count as a double one

    def step(action):
        page.locator(f"button[value={action}]").first.click()
        page.wait_for_timeout(1000)

    def shoot(name):
        page.wait_for_timeout(500)
        path = ROOT / "docs" / "first-evening" / f"{name}-{language}.jpg"
        page.screenshot(path=path, quality=55)

    env = {"ARBITRO_URL": "", "PYTHONPATH": str(ROOT), "TZ": "UTC"}
    with TemporaryDirectory() as data, Server(data, command=LAPTOP, env=env) as club:
        page = browser.new_page(locale=language, base_url=club.address, **SMALL_LAPTOP)
        page.goto(re.search(r"/club/\S*#key=\S+", club.output)[0])
        press("Use it here")
        page.get_by_label(said("Name of the club")).fill("Bar Sport")
        shoot("club")
        page.get_by_label(said("New password")).fill("tre due asso re")
        press("Save", "Connect the phones")
        shoot("phones")
        page.goto("/desk/")
        press("New tournament")
        page.get_by_role("spinbutton").first.fill("8")
        page.get_by_text(said("Format, tables and clock")).click()
        page.locator("[name=format][value=knockout]").check()
        press("Next: the entrants")
        page.get_by_label(said("Type or paste the list")).fill(MADE_UP_PAIRS)
        press("Check the list")
        step("enter")
        step("draw")
        step("publish")
        for played in range(1, 8):
            page.locator("button[name=winner]").first.click()
            page.wait_for_timeout(1000)
            if played == 2:
                shoot("desk")
        step("finish")
        shoot("prizes")


def main():
    from tests.browser.chromium import PHONE, find_chromium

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
        for language in ("en", "it"):
            take_the_first_evening(browser, language)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(ARBITRO_DATA=folder, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        main()
