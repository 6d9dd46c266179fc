"""The pocket edition's size, starts, saving and memory, beside a page that only starts Pyodide."""

import shutil
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from django.conf import settings
from django.db import connection
from playwright.sync_api import sync_playwright

from games.pocket.build import RUNTIME
from games.store.careers import upkeep
from tests.benchmarks import stage
from tests.benchmarks.careers import USUAL_TOURNAMENTS, Archive
from tests.pocket.phone import Phone
from tests.pocket.site import Host, build

STARTS, ENTRIES = 3, 40

BARE = """<script type="module">
const source = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
  await loadPyodide(); postMessage(0)`;
const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
new Worker(url, { type: "module" }).onmessage = () => (document.body.textContent = "Started");
</script><body>"""

SAVE = """async ([game, entries]) => {
  const { address, csrfToken } = await import("../static/js/origin.js");
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  const times = [];
  for (let after = 0; after < entries; after++) {
    const body = JSON.stringify({ id: `${after}`, after, entry: { type: "hand", points: [6, 5] } });
    const start = performance.now();
    const url = address(`/api/v1/games/${game}/entries`);
    if ((await fetch(url, { method: "POST", headers, body })).status !== 201) throw new Error();
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
  return times;
}"""


def seconds_to(phone, url, shown):
    """In a browser that has just started, as after a phone has ended it."""
    phone.switch_off()
    phone.switch_on()
    start = perf_counter()
    phone.page.goto(url, wait_until="commit")
    shown().first.click(trial=True)
    return perf_counter() - start


def megabytes(phone):
    """Of the process that holds the pages and Python, without the browser's shared code."""
    sizes = []
    for process in phone.processes():
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes.append(process.memory_full_info().uss / 1e6)
    return max(sizes)


def measure(phone, bare, club):
    url, app = phone.host.url, lambda: phone.app
    game, starts = phone.new_game(), []
    for _ in range(STARTS):
        alone = seconds_to(phone, bare.url, lambda: phone.page.get_by_text("Started"))
        home = seconds_to(phone, f"{url}#/", lambda: app().locator("main a"))
        phone.open(f"/games/{game}")
        phone.scorer.sees_score(0, 0)
        playing = seconds_to(phone, url, lambda: app().locator("fieldset button"))
        starts.append((alone, playing / alone, home / alone))
    alone, playing, home = map(median, zip(*starts, strict=True))
    sent = {"players": ["Anna", "Bruno"], "rules": {"target": 999}}
    saving = median(phone.frame.evaluate(SAVE, [phone.api("/games", sent)[1]["id"], ENTRIES]))
    print(f"{club}, beside a bare start of {alone:.1f} s:")
    print(f"  reopening on a game  {playing:.2f} (goal: at most 0.5)")
    print(f"  the home page        {home:.2f} (goal: at most 1.6)")
    print(f"  memory               {megabytes(phone):.0f} MB (goal: at most 250)")
    return saving


def benchmark():
    Archive().grow_to(10 * USUAL_TOURNAMENTS)
    upkeep.catch_up()
    file = settings.DATA_DIR / "club.sqlite3"
    connection.cursor().execute("VACUUM INTO %s", [str(file)])
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        host, bare = Host(build(Path(folder, "site"))), Host(Path(folder, "bare"))
        shutil.copytree(RUNTIME, bare.folder)
        (bare.folder / "index.html").write_text(BARE)
        host.start()
        bare.start()
        phone = Phone(playwright, Path(folder, "profile"), host).switch_on()
        phone.install()
        print(f"the first download: {host.sent / 1e6:.1f} MB (goal: at most 15)")
        empty = measure(phone, bare, "an empty club")

        file = Path(shutil.move(file, bare.folder))
        host.folder = bare.folder
        phone.page.goto("about:blank")
        (bare.folder / "files").symlink_to(bare.folder)
        # The archive's logs are copies, whose hashes no restore would accept.
        phone.store_from_another_tab("arbitro.sqlite3", f"files/{file.name}")
        host.stop()
        grown = measure(phone, bare, f"ten usual years ({file.stat().st_size / 1e6:.0f} MB)")
        print(f"  saving an entry      {grown / empty:.2f} of {empty:.0f} ms (goal: at most 1.5)")
        phone.switch_off()


if __name__ == "__main__":
    stage.on_each_database(benchmark, ["sqlite"])
