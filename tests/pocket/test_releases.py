"""The first visit, and a real upgrade between two builds."""

import json
import shutil
import sys
from zipfile import ZipFile

import pytest
from django.db.migrations.loader import MigrationLoader
from playwright.sync_api import expect

from tests.games.store.backups.helpers import NEXT_RELEASE
from tests.pocket.phone import Phone
from tests.pocket.site import build
from tests.server import ROOT

READ = "async (which) => (await (await import('./releases.js')).read(which))?.id"
HAS = "async (which) => Boolean(await (await import('./releases.js')).read(which))"

# As if the browser were killed just after the migrated club was stored.
NEVER_FORGETS = """{
  const remove = Cache.prototype.delete;
  Cache.prototype.delete = function (key) {
    return key.endsWith("previous") ? new Promise(() => {}) : remove.call(this, key);
  };
}"""

RUNS_OUT_OF_MEMORY_ONCE = """if (!sessionStorage.hasRunOut) {
  Worker = function () {
    sessionStorage.hasRunOut = true;
    setTimeout(() => this.onerror());
  };
}"""

CHANGE_CUT_SHORT = """async (steps) => {
  const { change, read, site, write } = await import("./releases.js");
  await write("previous", null);
  await write("current", { id: "old" });
  await write("next", { id: "new" });
  await caches.open(`${site} kept`);
  const { put, delete: remove } = Cache.prototype;
  const cut = (step) => function (...given) {
    return steps-- > 0 ? step.apply(this, given) : Promise.reject();
  };
  Object.assign(Cache.prototype, { put: cut(put), delete: cut(remove) });
  await change("next", "previous").catch(() => {});
  Object.assign(Cache.prototype, { put, delete: remove });
  const isMixed = (await read("current")).id === "new" && (await caches.has(`${site} kept`));
  if (await read("next")) await change("next", "previous");
  return [(await read("previous")).id, (await read("current")).id, isMixed];
}"""


def next_release(folder, migration):
    """With a migration, and a script that tells which release a page has."""
    source = folder / "source"
    for part in ("config", "games", "scoring", "templates", "docs"):
        shutil.copytree(ROOT / part, source / part, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("manage.py", "requirements.txt"):
        shutil.copy(ROOT / file, source)
    [(_app, today)] = MigrationLoader(None).graph.leaf_nodes("games")
    (source / "games/migrations/9999_next.py").write_text(migration.format(today=today))
    with (source / "games/static/js/site.js").open("a") as script:
        script.write("window.isNew = true;")
    return build(folder / "site", [sys.executable, source / "manage.py"])


def id_of(site):
    return json.loads((site / "release.json").read_bytes())["id"]


def wait_for(phone, which, to_be=True):
    while phone.page.evaluate(HAS, which) != to_be:
        phone.page.wait_for_timeout(200)


def reopen(phone, sees):
    phone.switch_off()
    phone.switch_on().open()
    phone.sees(sees)
    return phone.page.evaluate(READ, "current"), phone.frame.evaluate("Boolean(window.isNew)")


def kill_at_each_step_of_the_upgrade(phone):
    phone.switch_off()
    phone.switch_on()
    with phone.page.expect_worker():  # the release has changed, and the club has not
        phone.open()
    phone.kill()

    phone.switch_on().context.add_init_script(NEVER_FORGETS)
    phone.open()
    phone.sees("Your games")
    phone.kill()

    phone.switch_on().context.add_init_script(RUNS_OUT_OF_MEMORY_ONCE)
    phone.open()
    while not phone.errors:  # the release before, which leaves a migrated club alone
        phone.page.wait_for_timeout(200)
    assert "A newer Arbitro" in phone.errors.pop()
    phone.page.get_by_role("button", name="Try again").click()
    phone.sees("Your games")


def test_a_change_of_release_cut_short_keeps_the_one_before_and_mixes_nothing(phone):
    phone.page.goto(f"{phone.host.url}licences.txt")
    outcomes = [phone.page.evaluate(CHANGE_CUT_SHORT, steps) for steps in range(4)]
    assert outcomes == [["old", "new", False]] * 4


def test_the_first_visit_is_small_and_carries_the_licences(site, installed):
    assert installed.errors == []
    assert 5e6 < installed.first_download <= 15e6
    assert "Django Software Foundation" in (site / "licences.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("lack", "locale", "told"),
    [("DecompressionStream", "en", "too old"), ("WebAssembly.Tag", "it", "Arbitro")],
)
def test_a_browser_that_is_too_old_is_told_so(playwright, installed, tmp_path, lack, locale, told):
    installed.host.start()
    phone = Phone(playwright, tmp_path, installed.host).switch_on(locale=locale)
    phone.context.add_init_script(f"delete window.{lack}")
    phone.open()
    expect(phone.page.locator("#old:visible")).to_contain_text(told)
    expect(phone.page.locator("html")).to_have_attribute("lang", locale)
    phone.switch_off()
    installed.host.stop()


@pytest.mark.timeout(600)  # it starts the browser again and again
def test_an_upgrade_comes_whole_waits_for_the_game_and_backs_up_first(phone, site, tmp_path):
    host, new = phone.host, next_release(tmp_path, NEXT_RELEASE)
    game = phone.new_game()
    phone.scorer.enter_hand(7)
    phone.sees("Saved")

    host.folder, host.cuts_off_at, host.asked = new, 100_000, []
    host.start()
    phone.page.reload()
    while not any("files/" in path for path in host.asked):
        phone.page.wait_for_timeout(200)
    phone.open("/")
    phone.sees("Your games")
    wait_for(phone, "playing", False)
    assert phone.page.evaluate(READ, "next") is None
    host.cuts_off_at = None
    assert reopen(phone, "Your games") == (id_of(site), False)

    phone.open(f"/games/{game}")
    wait_for(phone, "playing")
    wait_for(phone, "next")
    host.stop()
    assert reopen(phone, "Fuori!") == (id_of(site), False)

    phone.open("/")
    phone.sees("Your games")
    wait_for(phone, "playing", False)
    kill_at_each_step_of_the_upgrade(phone)
    assert phone.page.evaluate(READ, "current") == id_of(new)
    assert phone.frame.evaluate("window.isNew")
    phone.open(f"/games/{game}")
    phone.scorer.sees_score(7, 4)
    phone.open("/club/restore")
    for link, has_town in ((".notice a.button", True), ("details .list a", False)):
        with phone.page.expect_download() as download:
            phone.app.locator(link).dispatch_event("click")
        assert (b'"town"' in ZipFile(download.value.path()).read("games_person.jsonl")) == has_town


def test_a_release_that_cannot_start_gives_way_to_the_one_before(phone, site, tmp_path):
    on_a_phone = "'nonsense' if __import__('sys').platform == 'emscripten' else ''"
    failing = f"{NEXT_RELEASE}    operations.append(migrations.RunSQL({on_a_phone}))\n"
    phone.host.folder = next_release(tmp_path, failing)
    phone.host.start()
    phone.new_game()
    phone.open("/")
    phone.sees("Your games")
    wait_for(phone, "playing", False)
    wait_for(phone, "next")
    assert reopen(phone, "Your games") == (id_of(site), False)
    [error] = phone.errors
    assert "nonsense" in error
    phone.errors.clear()
