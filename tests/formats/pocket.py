"""Stores what a phone keeps under the pocket edition, beside a release's other fixtures.

Run, after `tests.formats.make`: python -m tests.formats.pocket tests/formats/vN
"""

import json
import os
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import django

FIXTURE = "pocket.zip"
SAVED, IN_THE_OUTBOX = 7, 9

# Neither uses the edition's own scripts, which a later release may change.
_SHARED = """
  const site = new URL(".", location.href).href;
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
"""
_READ = """
  const database = await result(indexedDB.open(site));
  const disk = database.transaction("disk").objectStore("disk");
  const [keys, values] = await Promise.all([disk.getAllKeys(), disk.getAll()].map(result));
  const plain = (value) => ArrayBuffer.isView(value)
    ? { base64: btoa(String.fromCharCode(...new Uint8Array(value))) } : value;
  const rows = keys.map((key, index) => [key, plain(values[index])]);
  return JSON.stringify({ version: database.version, rows, localStorage: { ...localStorage } });
"""
_WRITE = """
  const stored = JSON.parse(given);
  await result(indexedDB.deleteDatabase(site));
  const opening = indexedDB.open(site, stored.version);
  opening.onupgradeneeded = () => {
    const disk = opening.result.createObjectStore("disk");
    const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    for (const [key, value] of stored.rows)
      disk.put(value.base64 ? bytes(value.base64) : value, key);
  };
  (await result(opening)).close();
  localStorage.clear();
  Object.assign(localStorage, stored.localStorage);
"""


def _with_python_stopped(phone, script, given=None):
    phone.page.goto(f"{phone.host.url}licences.txt")
    return phone.page.evaluate(f"async (given) => {{ {_SHARED} {script} }}", given)


def store(phone, kept):
    """The release's club, and one more game whose second hand is still in the outbox."""
    phone.open("/club/restore")
    phone.app.get_by_label("The backup").set_input_files(kept / "backup.zip")
    phone.tap("Start from this backup")
    phone.sees("The club is here")
    game = phone.new_game()
    phone.scorer.enter_hand(SAVED)
    phone.sees("Saved")
    phone.frame.evaluate("void (fetch = () => new Promise(() => {}))")
    phone.scorer.enter_hand(IN_THE_OUTBOX)
    phone.scorer.sees_score(SAVED + IN_THE_OUTBOX, 22 - SAVED - IN_THE_OUTBOX)
    storage = _with_python_stopped(phone, _READ)
    assert any(":outbox:" in key for key in json.loads(storage)["localStorage"])
    with ZipFile(kept / FIXTURE, "x", ZIP_DEFLATED) as archive:
        archive.writestr("storage.json", storage)
        archive.writestr("game.txt", game)


def put_on(phone, kept):
    """Gives the id of the game that was in play."""
    with ZipFile(kept / FIXTURE) as archive:
        _with_python_stopped(phone, _WRITE, archive.read("storage.json").decode())
        return archive.read("game.txt").decode()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from tests.pocket.phone import new_phone

    with new_phone() as (phone, _folder):
        store(phone, Path(sys.argv[1]))
