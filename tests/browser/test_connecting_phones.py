"""The organiser at the laptop: the launcher's link, a network, and the first phone."""

import re

from playwright.sync_api import expect

from games.pages.computer import launch_page
from tests.browser.laptop import LAPTOP
from tests.server import ROOT, Server


def test_the_launchers_link_opens_on_naming_the_club(page):
    page.goto(launch_page.new_link())

    expect(page.get_by_label("Name of the club")).to_be_visible()


def test_the_page_says_by_itself_when_the_first_phone_arrives(new_phone, tmp_path):
    env = {"ARBITRO_URL": "", "PYTHONPATH": str(ROOT)}
    with Server(tmp_path, command=LAPTOP, env=env) as club:
        page = new_phone(base_url=club.address)
        page.goto(re.search(r"/club/\S*#key=\S+", club.output)[0])
        page.get_by_role("button", name="Use it here").click()
        page.get_by_text("Menu", exact=True).click()
        page.get_by_role("link", name="Connect the phones").click()
        expect(page.get_by_text(f"http://192.168.1.5:{club.port}")).to_be_visible()

        page.get_by_role("button", name="Ethernet").click()
        expect(page.get_by_text(f"http://192.168.8.2:{club.port}")).to_be_visible()
        page.get_by_text("A sheet for the wall").click()
        page.get_by_label("Name of the wifi").fill("Bar Sport")
        expect(page.get_by_text("No phone has arrived yet")).to_be_visible()
        with club.client(headers={"X-Forwarded-For": "192.168.8.30"}) as phone:
            phone.get("/")

        expect(page.get_by_text("The first phone arrived")).to_be_visible()
        expect(page.get_by_label("Name of the wifi")).to_have_value("Bar Sport")
