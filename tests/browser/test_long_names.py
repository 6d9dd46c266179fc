"""The longest name that can be stored, with no space in it, makes no page scroll sideways."""

from pprint import pformat

from games.store.people.models import LONGEST_NAME
from tests.security.club import Club
from tests.security.routes import routes

NAME = "Mastrogiovanni".ljust(LONGEST_NAME, "m")
OVERHANG = """() => [...document.querySelectorAll("main *")]
    .filter((one) => document.documentElement.scrollWidth > 360 && one.textContent.includes("mmm"))
    .filter((one) => one.getBoundingClientRect().right > 361 || one.scrollWidth > 361)
    .map((one) => `${one.tagName}.${one.className}`)"""


def pages_with_the_name(club):
    """One of each route. The hall screen is no phone's page."""
    phone, found = club.phone("organiser"), {"hall:screen": None}
    for route in routes(club):
        is_a_page = "." not in route.path and not route.path.startswith("/api/")
        is_due = is_a_page and "organiser" in route.get and route.name not in found
        if is_due and NAME[:20].encode() in phone.get(route.path).content:
            found[route.name] = route.path
    return list(filter(None, found.values()))


def test_no_page_scrolls_sideways(new_phone):
    club = Club(NAME)
    page, too_wide = new_phone(club.secrets["organiser"]), {}
    for path in pages_with_the_name(club):
        page.goto(path)
        page.locator("main details").evaluate_all("all => all.forEach(one => one.open = true)")
        if page.evaluate("document.documentElement.scrollWidth") > 360:
            too_wide[path] = page.evaluate(OVERHANG)[-4:]
    assert not too_wide, pformat(too_wide, width=200)
