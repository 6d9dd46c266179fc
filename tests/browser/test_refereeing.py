"""The referee's pages on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from games.store.access import keys
from games.store.access.roles import Role
from tests.games.pages.referee.bench import CLAIM_ON_21, REVOKE, Bench
from tests.games.store.tournaments.evening import Evening
from tests.scoring import notation as n


def send(server, game, entry, after):
    key = {"Authorization": f"Bearer {keys.mint(game.scope, Role.TABLE)}"}
    sent = {"id": f"entry {after}", "after": after, "entry": entry}
    with server.client() as client:
        client.post(f"/api/v1/games/{game.id}/entries", json=sent, headers=key).raise_for_status()


def test_a_referee_is_called_sees_the_proof_rules_and_withdraws_the_ruling(new_phone, server):
    evening = Evening(4)
    game = evening.game(evening.draw()[1])
    page = new_phone(keys.mint(keys.CLUB, Role.REFEREE))
    page.goto(reverse("referee:queue"))
    expect(page.get_by_text("No table is waiting.")).to_be_visible()

    send(server, game, REVOKE[0], after=0)
    send(server, game, n.protest(0), after=1)
    page.get_by_role("link", name="Table 2").click()
    expect(page.locator(".dispute.open")).to_have_count(1)
    send(server, game, REVOKE[1], after=2)
    expect(page.locator(".dispute.open .card.marked")).to_have_count(2)

    page.get_by_role("link", name="Trick 1").click()
    page.get_by_role("link", name="Later").click()
    expect(page.locator("#now")).to_contain_text("called the referee")
    page.get_by_role("link", name="Later").click()
    expect(page.locator("#now .score")).to_have_text(["1", "0"])
    page.get_by_role("link", name="The referee's page").click()

    page.get_by_role("link", name="Hand forfeited by").first.click()
    page.get_by_label("Revoke").check()
    page.get_by_role("button", name="Make this ruling").dblclick()
    expect(page.locator("header .score")).to_have_text(["11", "0"])
    expect(page.locator("#made li")).to_have_count(1)

    page.get_by_role("link", name="Withdraw the ruling").click()
    page.get_by_label("Ruled by mistake").check()
    page.get_by_role("button", name="Withdraw the ruling").click()
    expect(page.locator(".dispute.open")).to_have_count(2)


def test_the_result_follows_the_points_and_a_turned_claim_is_struck_out(new_phone):
    bench = Bench(*CLAIM_ON_21)
    page = new_phone(bench.key)
    page.goto(f"{bench.url}/ruling?hand=1&action=points&side=0&points=2")
    expect(page.locator("#outcome .score")).to_have_text(["23", "4"])
    for _tap in range(4):
        page.get_by_role("button", name="one less").click()
    expect(page.get_by_text("Anna claimed 21 and is 2 short")).to_be_visible()
    page.get_by_label("Strike the claim out").check()
    page.get_by_label("Miscounted").check()
    page.get_by_role("button", name="Make this ruling").click()
    expect(page.get_by_text("The ruling is made.")).to_be_visible()
    assert (bench.game.status, bench.game.totals) == ("playing", (19, 4))


def test_a_paper_table_settles_a_claim(page):
    page.goto("/claim")
    page.get_by_label("Their score before this hand").fill("18")
    page.get_by_role("checkbox", name="cups").check()
    for _tap in range(2):
        page.get_by_role("button", name="Aces: one more").click()
        page.get_by_role("button", name="Other scoring cards: one more").click()
    page.get_by_role("button", name="Give the verdict").click()
    expect(
        page.get_by_text("18 + napoletana 3 + 2 aces and 2 other cards 2⅔ = 23⅔")
    ).to_be_visible()


def screens():
    """An address for each kind of screen, with made-up players whose names are long."""
    names = ["Ada Castiglione", "Ugo D'Alessandro", "Eva Šimić", "Leo Mastrangelo", "Ida Bo"]
    tricks = [n.trick("3D 4C 5D 6D", busso=0), n.trick("2D 4D 7D JD"), n.trick("3C AC KC 5C")]
    revoke = Bench(n.hand(9, 2), n.hand(6, 5), n.correct({2: n.hand(7, 4)}), names=names[:4])
    revoke.record(n.ruling("stands"), n.dealer(3), n.napoletana(2, "S"), *tricks)
    claimed = Bench(*CLAIM_ON_21, n.protest(1, reason="They never had it"), names=names[:4])
    five = Bench(n.trick("3D 4C 5D 6D 7D"), n.laydown(0, "2D AD KD QD JD 4D 2C"), names=names)
    evening = Evening(4)
    for match, entries in zip(evening.draw(), (REVOKE, [n.protest(1)]), strict=True):
        evening.record(match, *entries)
    return {
        "revoke": revoke.url,
        "moment": f"{revoke.url}/7",
        "corrected": f"{revoke.url}/2",
        "forfeit": f"{revoke.url}/ruling?hand=3&action=forfeit_hand&side=1",
        "claimed": claimed.url,
        "rulings": f"{claimed.url}/ruling?hand=1",
        "turned": f"{claimed.url}/ruling?hand=1&action=points&side=0&points=-1",
        "recount": f"{claimed.url}/4/recount",
        "five": five.url,
        "claim": "/claim?before=18&target=21&aces=2&others=2",
        "queue": reverse("referee:queue"),
    }


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_fault_and_nothing_scrolls_sideways(new_phone, scheme):
    page = new_phone(keys.mint(keys.CLUB, Role.REFEREE), color_scheme=scheme)
    for name, address in screens().items():
        assert page.goto(address).ok
        found = Axe().run(page)
        assert found.violations_count == 0, f"{name}: {found.generate_report()}"
        assert page.evaluate("() => document.documentElement.scrollWidth") == 360, name


def test_typed_card_points_that_take_both_sides_over_ask_who_was_first(new_phone):
    bench = Bench(*(n.ruling("points", side=side, points=19) for side in (0, 1)))
    page = new_phone(bench.key)
    page.goto(bench.url + "/ruling?hand=1&action=assign")
    page.locator("[name=assigned0]").fill("3")
    page.locator("[name=assigned1]").fill("8")
    page.get_by_role("group", name="Who reached 21 first?").get_by_role("radio").first.check()
    page.get_by_label("Miscounted").check()
    page.get_by_role("button", name="Make this ruling").click()
    expect(page.locator("header.felt")).to_contain_text("Anna / Carla win")


def test_a_plain_declaration_is_given_its_cards_after_an_opponent_shows_one(new_phone):
    plus_3 = {"type": "declared", "side": 0, "points": 3}
    bench = Bench(n.hand(9, 2), n.hand(9, 2), plus_3, n.claim(0, 0, 0), n.show(1, "AC"))
    page = new_phone(bench.key)
    page.goto(f"/games/{bench.id}")
    page.get_by_text("Is the declaration in doubt?").click()
    page.get_by_role("link", name="The referee's page").click()
    page.get_by_role("link", name="Name the declaration's cards").click()
    page.get_by_label("Carla").check()
    page.get_by_label("Which cards?").select_option(label="napoletana in cups")
    page.get_by_label("Keep the claim").check()
    page.get_by_label("The table was asked").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("header.felt")).to_contain_text("Bruno / Dario win")


def test_a_table_is_offered_no_review_without_tricks_nor_a_rulings_question(new_phone):
    level = (n.ruling("points", side=side, points=19) for side in (0, 1))
    bench = Bench(*level, n.ruling("assign", card_points=[3, 8]))
    page = new_phone(keys.mint(bench.id, Role.TABLE))
    page.goto(f"/games/{bench.id}")
    expect(page.get_by_text("The table has not answered")).to_be_visible()
    expect(page.get_by_role("button", name="Answer it")).to_have_count(0)
    page.get_by_role("button", name="More").click()
    expect(page.get_by_text("Seats and house rules")).to_be_visible()
    expect(page.get_by_text("Review a hand")).to_have_count(0)

    page = new_phone(bench.key)
    page.goto(f"/games/{bench.id}")
    page.get_by_role("button", name="Anna / Carla").click()
    expect(page.get_by_role("heading", name="Anna / Carla win")).to_be_visible()
