"""Changes one random bit of a stopped club's file, again and again, and starts the club each time.

Each start is a fork of one process that has loaded Django and opened nothing, which is far quicker
than a new server and remembers as little.
"""

import json
import multiprocessing
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from io import StringIO
from pathlib import Path
from random import Random

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError

from games.store import start
from games.store.backups import automatic, recovery, schema
from games.store.database.outages import is_damage
from tests.formats.scores import stored_scores
from tests.server import ROOT, Server

CLUB = ROOT / "tests/formats/v1/backup.zip"
SOUND = ("true", "refused to start", "told the desk")


def run(folder, times, seed=1):
    """How often each outcome came, and a line for each that is a fault."""
    server = Server(folder / "club")
    assert server.run("restore", CLUB).returncode == 0
    with server:
        server.stop()
    command = [sys.executable, "-m", __name__, str(times), str(seed)]
    printed = subprocess.check_output(command, env=server.env, cwd=ROOT)
    outcomes = json.loads(printed)
    faults = [f"bit {bit}: {outcome}" for bit, outcome in outcomes if outcome not in SOUND]
    return Counter(outcome for _bit, outcome in outcomes), faults


def _tables():
    models = apps.get_app_config("games").get_models()
    return {model.__name__: list(model._base_manager.order_by("pk").values()) for model in models}


def _truth():
    return stored_scores(), _tables()


def _start(scores, tables):
    """As `serve` does, with the games read before the server's own check of the log has ended."""
    try:
        start.prepare()
    except CommandError as refusal:
        return _follow(str(refusal), tables) or "refused to start"
    try:
        if stored_scores() != scores:
            return "showed a wrong score"
    except DatabaseError as error:
        if not is_damage(error):
            raise
    automatic.catch_up(checking_the_log=True)
    if advice := recovery.reported():
        return _follow(advice, tables) or "told the desk"
    return automatic.failure() or ("true" if _tables() == tables else "kept a wrong value")


def _follow(advice, tables):
    """What went wrong, if the command that it names does not bring the club back."""
    if "The newest sound backup" not in advice:
        return f"named no backup: {advice}"
    words = shlex.split(advice.rpartition(": ")[2])
    call_command(*words[words.index("restore") :], stdout=StringIO())
    return None if _tables() == tables and not recovery.reported() else "restored another club"


def _apart(work, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
        return process.submit(work, *arguments).result()


def _change_bits(times, rng):
    data = Path(settings.DATA_DIR)
    sound = shutil.copytree(data, data.with_name("sound"))
    truth = _apart(_truth)
    schema.models_at(max(path.stem for path in ROOT.glob("games/migrations/0*.py")))
    for _ in range(times):
        shutil.rmtree(data)
        file = shutil.copytree(sound, data) / "arbitro.sqlite3"
        content = bytearray(file.read_bytes())
        bit = rng.randrange(8 * len(content))
        content[bit // 8] ^= 1 << bit % 8
        file.write_bytes(content)
        try:
            yield bit, _apart(_start, *truth)
        except Exception as error:
            yield bit, f"crashed: {error!r}"


if __name__ == "__main__":
    times, seed = map(int, sys.argv[1:])
    print(json.dumps(list(_change_bits(times, Random(seed)))))
