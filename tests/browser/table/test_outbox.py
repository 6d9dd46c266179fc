"""Bad wifi, two phones and a restored server: nothing is lost and nothing is doubled."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.scorer import ENTRIES, Game, Scorer, hand, trick
from tests.server import Server


def lose_replies(page, times):
    """The next posts reach the server, but their answers never reach the phone."""
    lost = []

    def deliver_and_drop(route):
        if route.request.method != "POST" or len(lost) == times:
            return route.continue_()
        direct = route.request.url.replace("club.test", "127.0.0.1")
        lost.append(
            route.fetch(
                url=direct,
                headers=route.request.all_headers() | {"origin": direct.split("/api")[0]},
            ).status
        )
        return route.abort()

    page.route(ENTRIES, deliver_and_drop)
    return lost


def test_a_hand_whose_reply_is_lost_is_stored_once(page, server):
    game = Game(server)
    scorer = game.open(page)
    statuses = lose_replies(page, times=3)
    scorer.enter_hand(7)
    scorer.sees("Saved:")
    scorer.sees_score(7, 4)
    assert statuses == [201, 200, 200]
    assert game.entries == [hand(7, 4)]


def test_points_tapped_for_a_hand_that_another_phone_enters_do_not_become_the_next(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.key("Anna / Carla", 6)
    game.record(hand(7, 4))
    scorer.sees_score(7, 4)
    expect(scorer.button("Tap the card points")).to_be_disabled()


def test_unsent_hands_survive_a_closed_page_and_arrive_once_in_order(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.enter_hand(7)
    scorer.enter_hand(2)
    scorer.sees("2 entries not sent yet")
    scorer.sees_score(9, 13)
    expect(page.get_by_text("Saved")).to_have_count(0)

    scorer = Scorer(page.context.new_page())
    page.close()
    scorer.page.route(ENTRIES, lambda route: route.abort())
    scorer.finds_wifi()
    scorer.page.goto(f"/games/{game.id}")
    scorer.sees("2 entries not sent yet")
    scorer.page.unroute(ENTRIES)
    scorer.sees("Saved:")
    assert game.entries == [hand(7, 4), hand(2, 9)]


def test_tricks_go_on_with_no_connection_and_a_verdict_waits_for_it(page, server):
    game = Game(server)
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.tap("More", "Trick by trick")
    scorer.play("4D 3D 3C 5D")
    scorer.sees("Bruno takes it")
    scorer.tap("Fuori!", "Bruno", "Yes, give the verdict")
    scorer.sees("The verdict comes as soon as")
    scorer.tap("Undo")
    scorer.finds_wifi()
    scorer.waits_until_saved()
    assert game.entries == [trick("4D 3D 3C 5D")]


def test_undo_reopens_a_won_game_and_a_resent_undo_removes_nothing_more(page, server):
    game = Game(server, hand(7, 4), hand(7, 4), hand(8, 3))
    scorer = game.open(page)
    statuses = lose_replies(page, times=1)
    scorer.tap("Undo")
    scorer.sees("Tap the card points")
    scorer.waits_until_saved()
    assert statuses == [201]
    assert (game.state["version"], game.state["totals"]) == (4, [14, 8])


def test_a_refused_entry_is_shown_with_its_cause_and_those_behind_it_wait(page, server):
    game = Game(server, {"type": "show", "seat": 1, "cards": ["3D"]})
    scorer = game.open(page)
    scorer.loses_wifi()
    scorer.tap("More", "Trick by trick")
    scorer.play("3D 4D 5D 6D")
    scorer.tap("Totals")
    scorer.enter_hand(7)
    scorer.finds_wifi()
    expect(page.get_by_role("alert")).to_contain_text("Bruno")
    assert game.state["version"] == 1
    scorer.sees_score(0, 0)
    scorer.sees("1 entry not sent yet")
    expect(page.get_by_text("sent by themselves")).to_have_count(0)
    scorer.tap("Discard it")
    scorer.waits_until_saved()
    assert game.entries[1:] == [hand(7, 4)]


@pytest.fixture
def club(tmp_path):
    with Server(tmp_path / "data") as club:
        yield club


def restore(club, backup):
    club.kill()
    done = club.run("restore", backup, "--replace")
    assert done.returncode == 0, done.stderr
    club.start()


def test_a_phone_offers_again_what_a_restored_server_has_lost(new_phone, club, tmp_path):
    older = Game(club, hand(7, 4))
    scorer = older.open(new_phone())
    assert club.run("backup", tmp_path / "backup.zip").returncode == 0
    older.record(hand(1, 10))
    scorer.sees_score(8, 14)
    scorer.enter_hand(6)
    scorer.waits_until_saved()
    newer = Game(club, hand(3, 8)).open(new_phone())
    newer.enter_hand(5)
    newer.waits_until_saved()

    restore(club, tmp_path / "backup.zip")

    scorer.sees("The server has lost 2 entries")
    scorer.tap("Send them again")
    scorer.sees("Saved:")
    assert older.entries == [hand(7, 4), hand(1, 10), hand(6, 5)]

    newer.page.reload()
    newer.tap("Send the whole game again")
    newer.sees("Saved:")
    newer.sees_score(8, 14)


def test_a_phone_that_joined_after_the_backup_says_what_it_holds_and_how_to_send_it(
    new_phone, club, tmp_path
):
    game = Game(club, hand(7, 4))
    assert club.run("backup", tmp_path / "backup.zip").returncode == 0
    starter = game.open(new_phone())
    with starter.page.expect_response("**/share") as shared:
        starter.tap("More", "Score on another phone")
    scorer = game.open(new_phone(), shared.value.json()["link"].partition("#key=")[2])
    starter.page.close()
    for points in (6, 2):
        scorer.enter_hand(points)
        scorer.waits_until_saved()

    restore(club, tmp_path / "backup.zip")

    scorer.sees("The server has lost 2 entries")
    scorer.page.reload()
    expect(scorer.page.locator("[role=alert] .entries b")).to_have_text(["6", "5", "2", "9"])
    scorer.sees("show its code, and scan it")
    scorer.sees("Then this phone offers to send them again.")
    game.open(scorer.page, game.table_key, shows=".entries")
    scorer.tap("Send them again")
    scorer.sees("Saved:")
    assert game.entries == [hand(7, 4), hand(6, 5), hand(2, 9)]
