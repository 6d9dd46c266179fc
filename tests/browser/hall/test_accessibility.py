"""The hall's and the table cards' pages, checked by axe-core and at twice the text size."""

from datetime import date

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.utils import timezone

from games.reports.tournaments.links import card_path
from games.store.access import keys
from games.store.access.roles import Role
from games.store.tournaments import seasons
from scoring.tournament import clock
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import Format
from tests.games.pages.seating.phones import card_of
from tests.games.store.tournaments.evening import Evening
from tests.scoring.tournament.club import BRISCOLA, TO_21

pytestmark = pytest.mark.usefixtures("server")

AXE_OPTIONS = {
    "light": {"resultTypes": ["violations"]},
    "dark": {"resultTypes": ["violations"], "runOnly": ["color-contrast"]},
}
OPEN_EVERYTHING = "(all) => all.forEach((details) => (details.open = true))"
WIDTH_AT_200_PERCENT = """(root) => {
    root.style.fontSize = "200%";
    return root.scrollWidth;
}"""


def paths():
    season = seasons.create("Winter", best=3)
    over = Evening(3, Format.ROUND_ROBIN, first_day=date(2031, 3, 7), season=season)
    over.play_to_the_end()
    evening = Evening(6, match=MatchPlan((TO_21, BRISCOLA)), rounds=1, qualifiers=4)
    evening.draw()
    evening.play()
    briscola_due, finished = evening.draw()
    evening.play(but=[briscola_due])
    evening.score(briscola_due, 21, 15)
    evening.do(clock.start, timezone.now(), 45)
    parts = ["", "standings", "bracket", "cross-table", "players", "entrants/1", "screen"]
    return [
        *(f"/t/{evening.id}/{part}" for part in parts),
        *(f"/matches/{match.id}" for match in (briscola_due, finished)),
        card_path(card_of(evening, briscola_due)),
        f"/t/{over.id}/",
        f"/t/seasons/{season.pk}",
        "/t/",
        "/join",
    ]


def test_axe_finds_no_fault_in_light_or_dark_and_nothing_scrolls_sideways(new_phone):
    page = new_phone(keys.mint(keys.CLUB, Role.ORGANISER), is_mobile=False)
    faults = {}

    for path in paths():
        page.goto(path)
        page.locator("main details").evaluate_all(OPEN_EVERYTHING)
        for scheme, options in AXE_OPTIONS.items():
            page.emulate_media(color_scheme=scheme)
            found = Axe().run(page, options=options)
            if found.violations_count:
                faults[path, scheme] = found.generate_report()
        if (width := page.locator("html").evaluate(WIDTH_AT_200_PERCENT)) > 360:
            faults[path, "width"] = width

    assert faults == {}
