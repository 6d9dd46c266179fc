"""Kills the browser at random moments in play. For the full count: python -m tests.pocket.kills"""

import os
import sys
import time
from random import Random

import django

# Entries follow each other with no pause, so most kills fall inside one.
PLAY = """async ([game, tag]) => {
  const { address, csrfToken } = await import("../static/js/origin.js");
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  const url = address(`/api/v1/games/${game}`);
  let { version } = await (await fetch(url)).json();
  (async () => {
    for (; ; version++) {
      const first = (version * 7 + tag) % 10 + 1;
      const entry = { type: "hand", points: [first, 11 - first] };
      const body = JSON.stringify({ id: `${tag} ${version}`, after: version, entry });
      const { status } = await fetch(`${url}/entries`, { method: "POST", headers, body });
      if (status !== 201) break;
      acknowledge(version, entry.points);
    }
  })();
}"""


def play_and_kill(phone, times, seed=1):
    """Gives how many entries were acknowledged, and how many more were stored."""
    rng, acknowledged, unanswered, game = Random(seed), 0, 0, phone.new_game()
    for kill in range(times):
        sent = {"players": ["Anna", "Bruno"], "rules": {"target": 999}}
        played, told = phone.api("/games", sent)[1]["id"], {}
        phone.page.expose_function("acknowledge", told.__setitem__)
        phone.frame.evaluate(PLAY, [played, kill])
        until = time.monotonic() + rng.uniform(0, 1)
        while not told or time.monotonic() < until:
            phone.page.wait_for_timeout(rng.uniform(1, 40))
        phone.kill()

        phone.switch_on().open(f"/games/{game}")
        phone.scorer.sees_score(0, 0)
        stored = [
            row["entry"]["points"] for row in phone.api(f"/games/{played}/entries")[1]["entries"]
        ]
        assert stored[: len(told)] == [told[number] for number in range(len(told))]
        expected = [(number * 7 + kill) % 10 + 1 for number in range(len(stored))]
        assert [first for first, _second in stored] == expected
        acknowledged, unanswered = acknowledged + len(told), unanswered + len(stored) - len(told)
        print(f"kill {kill + 1}: {len(told)} acknowledged, {len(stored)} stored", flush=True)
    return acknowledged, unanswered


def main(times):
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from tests.pocket.checks import verify
    from tests.pocket.phone import new_phone

    with new_phone() as (phone, folder):
        acknowledged, unanswered = play_and_kill(phone, times)
        phone.open("/club/")
        verify(phone.download("Download a backup"), folder)
    print(f"{times} kills: all {acknowledged} acknowledged entries are there once, with")
    print(f"{unanswered} whose answer was cut off, and `verify` holds.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
