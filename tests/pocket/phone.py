"""Chromium with a profile on disk, so that it can be killed and opened again."""

import os
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.chromium import PHONE, find_chromium
from tests.browser.table.scorer import PLAYERS, Scorer
from tests.pocket.site import Host, build

PATIENCE_MS = 120_000

API = """async ([path, sent]) => {
  const { address, csrfToken } = await import(new URL("../static/js/origin.js", location.href));
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  const options = sent ? { method: "POST", headers, body: JSON.stringify(sent) } : {};
  const answer = await fetch(address(`/api/v1${path}`), options);
  return [answer.status, await answer.json()];
}"""

STORE = """async ([name, url]) => {
  const { Disk, FOLDER } = await import("./disk.js");
  const { site } = await import("./releases.js");
  const { FS } = await (await import("./pyodide.mjs")).loadPyodide({ indexURL: site });
  const disk = new Disk();
  await disk.open(site);
  disk.attach(FS);
  await disk.load();
  FS.writeFile(`${FOLDER}/${name}`, new Uint8Array(await (await fetch(url)).arrayBuffer()));
  await disk.flush();
}"""


class Phone:
    def __init__(self, playwright, profile, host):
        self.playwright, self.profile, self.host = playwright, profile, host
        self.context = self.page = None
        self.errors, self.asked = [], []
        expect.set_options(timeout=PATIENCE_MS)

    def switch_on(self, **options):
        self.context = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=find_chromium(),
            args=["--no-proxy-server", "--disable-gpu", "--ignore-certificate-errors"],
            **{**PHONE, "locale": "en", "timezone_id": "Europe/Rome", **options},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note)
        self.context.on("weberror", lambda raised: self.errors.append(raised.error.stack))
        self.context.on("request", lambda request: self.asked.append(request.url))
        self.page = self.context.pages[0]
        return self

    def _note(self, message):
        is_fault = message.type == "error" or "Traceback" in message.text
        if is_fault and not message.text.startswith(("Failed to load resource", "Response Status")):
            self.errors.append(message.text)
        print(message.text)  # shown if the test fails

    def processes(self):
        ours = psutil.Process(os.getpid()).children(recursive=True)
        for process in ours:
            with suppress(psutil.Error):
                if f"--user-data-dir={self.profile}" in process.cmdline():
                    return [process, *process.children(recursive=True)]
        return []

    def kill(self):
        processes = self.processes()
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(processes[:1], timeout=10)
        self.switch_off()

    def switch_off(self):
        with suppress(Error):
            self.context.close()

    @property
    def app(self):
        return self.page.frame_locator("iframe")

    @property
    def frame(self):
        return self.page.frame("arbitro")

    @property
    def scorer(self):
        return Scorer(self.app)

    def install(self):
        self.page.goto(self.host.url)
        expect(self.page.get_by_text("First put Arbitro on your Home Screen")).to_be_visible()
        self.page.get_by_role("button", name="Go on in the browser").click()
        self.sees("New game")

    def open(self, path=None):
        self.page.goto(self.host.url + (f"#{path}" if path else ""))

    def sees(self, text):
        self.scorer.sees(text)

    def tap(self, name):
        either = self.app.get_by_role("link", name=name).or_(
            self.app.get_by_role("button", name=name)
        )
        either.locator("visible=true").first.press("Enter")  # a quick tap would meet the shield

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return Path(download.value.path()).read_bytes()

    def new_game(self):
        """Gives its id."""
        self.open("/games/new")
        self.app.get_by_text("Names, sides and dealer").click()
        for seat, name in enumerate(PLAYERS[:4]):
            self.app.locator(f"[name=name_{seat}]").fill(name)
        self.tap("Start")
        self.scorer.sees_score(0, 0)
        return self.frame.url.rpartition("/")[2]

    def store_from_another_tab(self, name, url):
        """Puts a file in the data folder, with no regard for locks."""
        with self.context.new_page() as other:
            other.goto(f"{self.host.url}licences.txt")
            other.evaluate(STORE, [name, url])

    def api(self, path, sent=None):
        """From a game's page, as its own scripts ask."""
        return self.frame.evaluate(API, [path, sent])


@contextmanager
def new_phone():
    """For a script: a phone with today's build and the host stopped, and a scratch folder."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host(build(Path(folder, "site")))
        host.start()
        phone = Phone(playwright, Path(folder, "profile"), host).switch_on()
        phone.install()
        host.stop()
        yield phone, Path(folder)
        phone.switch_off()
