"""A table joins, is ruled on, and plays its game out, in the engines that are not Chromium."""

import pytest
from django.urls import reverse
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from games.reports.tournaments.links import card_path
from games.store.access import links
from games.store.access.roles import Role
from tests.games.pages.seating.phones import card_of
from tests.games.store.tournaments.evening import Evening
from tests.scoring.tournament.club import legs_won

pytestmark = pytest.mark.engines

AIM = """
const [target] = arguments, before = target.getBoundingClientRect().top;
target.addEventListener("click", () => sessionStorage.setItem("tapped", "yes"), { once: true });
target.scrollIntoView({ block: "center" });
return Math.abs(target.getBoundingClientRect().top - before) < 2;
"""


class Phone:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 30, 0.1, ignored_exceptions=[WebDriverException])

    def open(self, address):
        """`get` never returns in WebKit from a page that moves on while it loads."""
        self.driver.execute_script("window.isLeft = true; location.assign(arguments[0])", address)
        arrived = "return !window.isLeft && document.readyState === 'complete'"
        self.wait.until(lambda driver: driver.execute_script(arrived), f"Did not open {address}")

    def tap(self, text, within=""):
        path = f'{within}//*[self::a or self::button or self::label][contains(., "{text}")]'

        self.driver.execute_script("sessionStorage.removeItem('tapped')")

        def tapped(driver):
            # A click can miss while WebKit is still scrolling, or meet the shield for second taps.
            if driver.execute_script("return sessionStorage.getItem('tapped')"):
                return True
            target = driver.find_element("xpath", path)
            if driver.execute_script(AIM, target):
                target.click()
            return False

        self.wait.until(tapped, f"Could not tap {text}")

    def sees(self, text, where="main"):
        def seen(driver):
            return text in driver.find_element("css selector", where).text

        self.wait.until(seen, f"Did not see {text}")


def test_a_table_joins_and_plays_a_game_that_the_referee_rules_on(driver, server):
    evening = Evening(2)
    (match,) = evening.draw()
    phone = Phone(driver)

    phone.open(server.url + card_path(card_of(evening, match)))
    assert driver.execute_script("return isSecureContext") is False
    phone.tap("That's us")
    phone.tap("11", within="//fieldset")
    phone.tap("Save")
    phone.sees("11", ".scoreboard .score")
    phone.tap("More")
    phone.sees("Call the referee", "dialog")
    phone.sees("Saved", ".receipt")
    table = driver.current_url

    page = server.url + reverse("referee:game", args=[evening.game(match).id])
    phone.open(links.with_key(page, links.invite(Role.REFEREE)))
    phone.tap("Use it here")
    phone.sees("11", "header .score")
    phone.open(f"{page}/ruling?hand=1&action=points&side=0&points=2")
    phone.tap("Miscounted")
    phone.tap("Make this ruling")
    phone.sees("The ruling is made.")

    phone.open(table)
    phone.sees("13", ".scoreboard .score")
    phone.tap("11", within="//fieldset")
    phone.tap("Save")
    phone.sees("The target was reached.")
    phone.wait.until(lambda _: legs_won(evening.fresh(match)) == (1, 0))
