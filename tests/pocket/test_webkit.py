"""A game in Safari's engine, with the host stopped."""

from tests.engines.conftest import webkit
from tests.engines.test_evening import Phone
from tests.games.pages.playout.hands import query, whole_hand
from tests.pocket.site import Host


def test_a_game_is_played_reloaded_and_played_out_in_webkit(site):
    host = Host(site)
    host.start()
    with webkit(host.port) as driver:
        driver.set_window_size(400, 900)
        phone = Phone(driver)
        phone.wait._timeout = 180

        def enter_the_frame(showing):
            def entered(driver):
                driver.switch_to.default_content()
                driver.switch_to.frame(driver.find_element("css selector", "iframe:not([inert])"))
                return showing in driver.find_element("css selector", "main").text

            phone.wait.until(entered, f"Did not see {showing}")

        phone.open(host.url)
        phone.sees("Home Screen")
        driver.find_element("id", "stay").click()
        enter_the_frame("New game")
        host.stop()

        phone.tap("New game", within="//main")
        enter_the_frame("Start")
        for seat, name in enumerate(["Anna", "Bruno", "Carla", "Dario"]):
            driver.find_element("name", f"name_{seat}").send_keys(name)
        phone.tap("Start")
        enter_the_frame("Anna")
        phone.tap("11", within="//fieldset")
        phone.tap("Save")
        phone.sees("Saved", ".receipt")

        driver.switch_to.default_content()
        driver.refresh()
        enter_the_frame("Saved")
        phone.tap("11", within="//fieldset")
        phone.tap("Save")
        phone.sees("Anna / Carla win.")

        driver.execute_script("top.location.hash = arguments[0]", "/playout" + query(whole_hand(4)))
        enter_the_frame("sure of")
