"""A walk through every page of the desk, each in its busiest state."""

from datetime import timedelta

from django.utils import timezone

from games.store.access import phones
from games.store.games.models import GameRow
from games.store.people.models import Person
from scoring.tournament import clock, draws
from tests.games.pages.club.phones import request
from tests.games.store.tournaments.evening import REFEREE, Evening

HAND = {"type": "hand", "points": [7, 4]}
UNDO = {"type": "correction", "changes": [{"entry": 2, "with": None}]}
DISMISSED = {"type": "ruling", "action": "dismiss", "reason": "No fault"}
LIST = "Iscritti\nGli Assi: Mario Rossi - Carla Bo\nDino Re - Maria Assunta Dell'Acqua\n"


def walk(page):
    """Yields each screen's name while the page shows it."""
    evening = Evening(15, tables=5, minutes=40, rounds=2)
    desk = f"/desk/{evening.id}/"

    def visit(path):
        page.goto(path)
        page.locator("main details").evaluate_all("all => all.forEach(one => one.open = true)")

    for name, path in {"list": "/desk/", "setup": "/desk/new", "before": desk}.items():
        visit(path)
        yield name
    visit(desk + "legs")
    yield "legs"
    for name, path in {"ready": "/desk/regulations", "regulation": desk + "regulation"}.items():
        visit(path)
        yield name

    Person.objects.bulk_create(
        Person(name=name, member=True) for name in ("Mario Rossi", "Mario Rossi", "Dino Re")
    )
    visit(desk + "entrants/add")
    page.get_by_label("Type or paste").fill(LIST)
    yield "add"
    page.get_by_role("button", name="Check the list").click()
    page.get_by_role("radio", name="A new member").check()
    yield "preview"

    evening.draw()
    evening.play()
    evening.enter(1, present=False)
    evening.do(draws.draft, 2, evening.rng)
    visit(desk + "draw")
    page.get_by_role("checkbox").first.check()
    yield "draw"

    busy, finished = in_mid_round(evening)
    pages = {
        "desk": "",
        "entrants": "entrants",
        "entrant": f"entrants/{busy.sides[0][0]}",
        "match": f"matches/{busy.id}",
        "result": f"matches/{finished.id}",
        "round": "rounds/1",
        "more": "more",
    }
    for name, path in pages.items():
        visit(desk + path)
        yield name

    evening.record(evening.now.unfinished[1], DISMISSED, holder=REFEREE)
    evening.play_to_the_end()
    visit(desk)
    yield "done"


def in_mid_round(evening):
    busy, disputed, silent, finished, *_ = evening.draw()
    evening.do(clock.start, timezone.now(), 12)
    evening.record(busy, HAND, HAND, UNDO)
    evening.record(disputed, HAND, {"type": "protest", "seat": 0})
    evening.record(silent, HAND)
    long_ago = timezone.now() - timedelta(minutes=20)
    GameRow.objects.filter(pk=evening.game(silent).id).update(updated=long_ago)
    evening.score(finished, 21, 15)
    evening.score(finished, 15, 21, reason="Sides swapped on the sheet")
    phones.join(request(), busy.id)
    phones.shut_out(phones.join(request(), busy.id))
    phones.join(request(), busy.id)
    return busy, finished
