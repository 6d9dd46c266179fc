"""The volunteer's laptop, with the download unpacked on it."""

from contextlib import suppress
from pathlib import Path

import httpx
import psutil
from django.utils import translation
from django.utils.translation import gettext

from tests.postgres import free_port
from tests.windows.wine import PATIENCE, eventually

CONSOLE = Path(__file__).with_name("console.py")


def in_italian(sentence):
    with translation.override("it"):
        return gettext(sentence)


class Laptop:
    def __init__(self, wine, folder):
        self.wine, self.folder = wine, folder
        self.data = wine.home / "Arbitro data"
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.started = []

    @property
    def python(self):
        return self.folder / "program" / "python.exe"

    @property
    def options(self):
        return ["--host=127.0.0.1", f"--port={self.port}"]

    def double_click(self, *dropped):
        self.started.append(self.wine.start(self.folder / "Arbitro.exe", *self.options, *dropped))
        return self.started[-1]

    def start(self):
        """Gives the process, and the link on which it opened the browser."""
        return self.double_click(), self.wine.next_link()

    def start_in_a_console(self):
        """A line of input closes it."""
        serve = [self.folder / "program" / "manage.py", "serve", *self.options]
        self.started.append(self.wine.start(self.python, CONSOLE, *serve))
        eventually(self._answers)
        return self.started[-1]

    def window(self, sentence, *action):
        """Waits for one that says this in Italian, and gives all that it says."""
        text = in_italian(sentence).partition("%(")[0]
        return self.wine.on_desktop(self.python, text, *action)

    def press(self, sentence, button):
        return self.window(sentence, in_italian(button))

    def command(self, *arguments):
        return self.wine.run(self.python, self.folder / "program" / "manage.py", *arguments)

    def phone(self):
        return httpx.Client(base_url=self.address, trust_env=False, timeout=PATIENCE)

    def organiser(self, link):
        browser = self.phone()
        path, key = link.removeprefix(self.address).split("#key=")
        token = browser.get(path).cookies["csrftoken"]
        browser.post(path, data={"key": key, "csrfmiddlewaretoken": token})
        return browser

    def searches(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                is_a_search = "games.pages.playout.jobs" in " ".join(process.cmdline())
                if is_a_search and process.environ().get("HOME") == self.wine.env["HOME"]:
                    found.append(process)
        return found

    def switch_off(self):
        for process in self.started:
            with process:
                process.kill()

    def _answers(self):
        with self.phone() as phone, suppress(httpx.TransportError):
            return phone.get("/health").is_success
