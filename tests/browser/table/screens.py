"""A walk through every screen of a friendly game, which names each one as it stands."""

from tests.browser.table.scorer import ALL_TO_THE_LEADER, Game, hand, trick

NAMES = ["Anna Rossi", "Bruno De Santis", "Carla Bianchi", "Dario Šimić", "Elena Mastrangelo"]
NAPOLETANA = {"type": "declaration", "seat": 0, "kind": "napoletana", "suit": "D"}


def by_totals(page, server):
    game = Game(server, hand(5, 6), NAPOLETANA, hand(4, 7), players=NAMES[:4])
    scorer = game.open(page)
    scorer.key("Anna Rossi", 6)
    yield "totals"
    scorer.tap("Save", "More", "Declare", "Anna Rossi")
    yield "declare"
    scorer.tap("Napoletana in cups", "Hand 4", "More")
    yield "more"
    scorer.tap("Seats and house rules")
    yield "seats"
    scorer.tap("Close", "Fuori!", "Anna Rossi", "Aces: one more", "3s, 2s, figures: one more")
    yield "pile"
    scorer.tap("Give the verdict")
    scorer.sees("win.")
    yield "verdict"
    scorer.tap("History")
    scorer.button("Card points").first.click()
    scorer.tap("Correct it")
    scorer.key("Anna Rossi", 4)
    scorer.tap("Continue")
    scorer.sees("This turns a claim")
    yield "review"
    page.goto("/")
    yield "home"
    page.goto("/games/new")
    yield "new"
    page.goto(f"/games/{game.id}/names")
    yield "names"


def by_tricks(page, server):
    game = Game(server, *map(trick, ALL_TO_THE_LEADER[:2]), players=NAMES[:4])
    scorer = game.open(page)
    scorer.play("AD")
    scorer.tap("Busso")
    scorer.play("KD")
    yield "tricks"
    scorer.play("KS KB")
    scorer.sees("A typing slip")
    yield "alert"
    scorer.tap("A typing slip")
    yield "finding"
    scorer.tap("Close", "History")
    scorer.sees("Tap an entry")
    yield "history"
    scorer.tap("Trick 3,", "Correct it")
    yield "trick-editor"
    scorer.tap("Close", "Totals")
    scorer.loses_wifi()
    scorer.enter_hand(7, side="Anna Rossi")
    scorer.sees("1 entry not sent yet")
    yield "unsent"
    game.record(hand(8, 3))
    scorer.finds_wifi()
    scorer.sees("Another phone wrote too")
    yield "conflict"


def other_tables(page, server):
    scorer = Game(server, hand(3, 2, 1, 0, 4), players=NAMES).open(page)
    scorer.key("Anna Rossi", 3)
    yield "five"
    thirds = {"type": "hand", "thirds": [19, 13]}
    scorer = Game(server, thirds, players=NAMES[:2], rules={"preset": "exact"}).open(page)
    scorer.key("Anna Rossi", 6)
    yield "thirds"
    scorer.tap("More", "Call time", "Call time")
    yield "time"
    scorer.tap("More", "Score on another phone")
    scorer.sees("Scan this")
    yield "share"


def a_sitting(page, server):
    scorer = Game(server, hand(11, 0), hand(11, 0), players=NAMES[:4]).open(page)
    page.get_by_role("link", name="Another game").click()
    page.get_by_label("Partners rotate").check()
    yield "next game"
    page.get_by_role("button", name="Start the game").click()
    scorer.sees("This sitting")
    yield "sitting"
    scorer.enter_hand(7, side="Anna Rossi")
    scorer.tap("Share")
    yield "formats"


WALKS = [a_sitting, by_totals, by_tricks, other_tables]
