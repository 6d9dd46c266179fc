"""A phone that scans a table's card."""

from games.reports.tournaments.links import card_path
from tests.browser.table.scorer import Scorer
from tests.games.pages.seating.phones import card_of


def scan(page, evening, match):
    page.goto(card_path(card_of(evening, match)))
    page.get_by_role("button", name="That's us").click()
    return Scorer(page)
