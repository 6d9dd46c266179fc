"""Three phones with random cuts, lost replies and reloads, entering hands that repeat a score."""

import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from tests.browser.table.scorer import Game, hand

DRIVER = Path(__file__).with_name("merge_model.js").read_text().rstrip(";\n")
STEPS = 30


class Played(NamedTuple):
    points: tuple
    phone: "Phone"


class Phone:
    def __init__(self, page, game):
        self.page = game.open(page, game.table_key).page
        self.page.evaluate(DRIVER)
        self.seen = None
        """While it is cut off: the lines that stood when it last heard."""
        self.unsent, self.overruled = [], []

    def do(self, action, argument=None):
        return self.page.evaluate(f"argument => phone.{action}(argument ?? undefined)", argument)

    def reload(self):
        self.page.reload()
        self.page.evaluate(DRIVER)


class Evening:
    def __init__(self, seed, game, phones):
        self.rng, self.game, self.phones = Random(seed), game, phones
        self.lines = {}
        """What must stand, in order of play, by the server's numbers."""
        self.clock = time.time() - 3 * 60 * 60
        self.merges, self.left_out = 0, []

    def step(self):
        phone, luck = self.rng.choice(self.phones), self.rng.random()
        if phone.seen is None and luck < 0.5:
            self.cut(phone)
            self.save(phone)
        elif phone.seen is None or luck < 0.4:
            self.save(phone)
        elif luck < 0.5 and phone.unsent:
            phone.unsent.pop()
            phone.do("undo")
        else:
            self.reconnect(phone)

    def cut(self, phone):
        phone.do("settle")
        phone.page.context.set_offline(True)
        phone.seen = dict(self.lines)

    def save(self, phone):
        points = self.rng.choice([(6, 5), (6, 5), (5, 6), (4, 7)])
        self.clock += 120
        if phone.seen is None:
            phone.do("settle")
        phone.do("save", [hand(*points), self.clock * 1000])
        phone.unsent.append(Played(points, phone))
        if phone.seen is None:
            assert phone.do("settle", self.rng.randrange(2)) is None
            self.stands([*self.lines.values(), phone.unsent.pop()])

    def reconnect(self, phone):
        phone.page.context.set_offline(False)
        draft = phone.do("settle")
        if draft is None:
            assert not phone.unsent or phone.seen == self.lines, "it was merged unasked"
            self.stands([*self.lines.values(), *phone.unsent])
        while draft:
            draft = self.merge(phone, draft)
        phone.seen, phone.unsent = None, []

    def merge(self, phone, draft):
        """Gives the screen that comes next, if the game moves again under this one."""
        shown = self.check_screen(phone, draft)
        keys = self.rng.sample(sorted(shown), self.rng.randint(len(shown) // 2, len(shown)))
        fixed = [each for number, each in self.lines.items() if f"stored:{number}" not in shown]
        wanted = fixed + [shown[key] for key in keys]
        result = phone.do("choose", keys)["result"]
        assert result["state"]["totals"] == totals(wanted)

        online = [other for other in self.phones if other.seen is None]
        has_moved = bool(online) and self.rng.random() < 0.25
        phone.page.context.set_offline(True)
        phone.do("accept")
        if has_moved:
            self.save(self.rng.choice(online))
        phone.page.context.set_offline(False)
        if self.rng.random() < 0.25:
            phone.reload()
        following = phone.do("settle", self.rng.randrange(3))
        assert bool(following and following["hasMoved"]) == has_moved
        if not has_moved:
            keys = list(with_stored_copies(keys, shown))
            wanted = fixed + [shown[key] for key in keys]
            for key, each in shown.items():
                if key.startswith("stored") and key not in keys:
                    self.left_out.append(each.points)
                    if each.phone is not phone:
                        each.phone.overruled.append(each.points)
            self.stands(wanted)
            self.merges += 1
        return following

    def check_screen(self, phone, draft):
        """Both lists are whole, under the stored score. Gives the lines that can be ordered."""
        assert phone.do("board") == [3 * points for points in totals(self.lines.values())]
        lines = {int(line["key"].split(":")[1]): line for line in draft["lines"] if line["stored"]}
        assert set(lines) == set(phone.seen) ^ set(self.lines)
        unsent = [line for line in draft["lines"] if not line["stored"]]
        unsent.sort(key=lambda line: int(line["key"].split(":")[1]))
        assert [tuple(line["entry"]["points"]) for line in unsent] == scores(phone.unsent)
        shown = {line["key"]: self.lines[n] for n, line in lines.items() if line["movable"]}
        return shown | {line["key"]: each for line, each in zip(unsent, phone.unsent, strict=True)}

    def stands(self, wanted):
        rows = sorted(
            filter(lambda row: row["current"], self.game.history), key=lambda row: row["hand"]
        )
        assert [tuple(row["current"]["points"]) for row in rows] == scores(wanted)
        self.lines = {row["number"]: each for row, each in zip(rows, wanted, strict=True)}


def with_stored_copies(keys, shown):
    """A stored hand that is left out stands for an unsent one with its score."""
    spare = [key for key in shown if key.startswith("stored") and key not in keys]
    for key in keys:
        copies = [each for each in spare if shown[each].points == shown[key].points]
        if key.startswith("unsent") and copies:
            spare.remove(copies[0])
            yield copies[0]
        else:
            yield key


def scores(played):
    return [each.points for each in played]


def totals(played):
    return [sum(points[side] for points in scores(played)) for side in (0, 1)]


@pytest.mark.parametrize(("seed", "size"), [(1, 2), (2, 3)])
def test_the_game_stands_on_what_was_ticked_and_no_entry_goes_unsaid(new_phone, server, seed, size):
    game = Game(server, rules={"target": 201})
    evening = Evening(seed, game, [Phone(new_phone(), game) for _ in range(size)])
    for _ in range(STEPS):
        evening.step()
    for phone in evening.phones:
        if phone.seen is not None:
            evening.reconnect(phone)

    assert evening.merges >= 2
    for phone in evening.phones:
        phone.do("settle")
        # A phone that moved an entry is told of its going too.
        told = Counter(map(tuple, phone.do("told")))
        assert Counter(phone.overruled) <= told <= Counter(evening.left_out)
