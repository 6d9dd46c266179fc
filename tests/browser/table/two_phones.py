"""Two phones that have both written, and the lines of their merge screen."""

from playwright.sync_api import expect


def parted(page, game, mine, theirs):
    """The phone saves some hands with no connection, and meanwhile the game gains others."""
    scorer = game.open(page, game.table_key)
    scorer.loses_wifi()
    for points in mine:
        scorer.enter_hand(points)
    game.record(*theirs)
    scorer.finds_wifi()
    expect(page.locator(".merge-result > :not(.muted)").first).to_be_visible()
    return scorer


def line(page, whose, score):
    return page.locator(".merge-lines li").filter(has_text=whose).filter(has_text=score)
