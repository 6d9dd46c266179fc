"""A game in Safari's engine, with the host stopped."""

import pytest
from selenium.common import InvalidSessionIdException, WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.engines.drivers import webkit
from tests.games.pages.playout.hands import query, whole_hand
from tests.pocket.site import Host

# By script from the shell, since the driver loses its way in a frame that is replaced.
PAGE = "const page = document.querySelector('iframe').contentDocument;"
SEES = PAGE + "return page.querySelector('main').innerText.includes(arguments[0])"
TAP = """
  const [text, within] = arguments;
  const targets = [...page.querySelectorAll(`${within} :is(a, button)`)];
  const target = targets.find((one) => one.offsetParent && one.innerText.trim().startsWith(text));
  if (!target || target.disabled || page.readyState !== "complete") return false;
  target.click();
  return true;
"""
NAME = """
  arguments[0].forEach((name, seat) => (page.querySelector(`[name=name_${seat}]`).value = name));
  return true;
"""


def test_a_game_is_played_reloaded_and_played_out_in_webkit(site):
    host = Host(site, "http")
    host.start()
    with webkit(host.port) as driver:
        wait = WebDriverWait(driver, 120, 0.5, ignored_exceptions=[WebDriverException])

        def until(script, *arguments):
            def holds(_driver):
                try:
                    return driver.execute_script(script, *arguments)
                except InvalidSessionIdException:
                    pytest.fail("WebKit crashed.")

            wait.until(holds, f"Not: {arguments}")

        def tap(text, within="main"):
            until(PAGE + TAP, text, within)

        driver.set_window_size(400, 900)
        driver.execute_script("location.assign(arguments[0])", host.url)
        until("const page = document;" + TAP, "Go on in the browser", "main")
        until(SEES, "New game")
        host.stop()

        tap("New game")
        until(PAGE + NAME, ["Anna", "Bruno", "Carla", "Dario"])
        tap("Start")
        tap("11", "fieldset")
        tap("Save")
        until(SEES, "Saved: 11")

        tap("11", "fieldset")
        tap("Save")
        until(SEES, "Anna / Carla win.")

        game = driver.execute_script("return location.hash")
        driver.execute_script("location.hash = arguments[0]", "/playout" + query(whole_hand(4)))
        until(SEES, "sure of")

        driver.execute_script("location.hash = arguments[0]", game)
        until(SEES, " win.")
        driver.execute_script("window.isOld = true; setTimeout(() => location.reload())")
        until("return !window.isOld")
        driver.execute_script("location.hash = '/'")  # which only Python can draw
        until(SEES, "Your games")
